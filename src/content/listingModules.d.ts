declare module '*?listing' {
  const listing: import('../formats/listing.ts').Listing;
  export default listing;
}
