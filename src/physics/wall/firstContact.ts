/** Where A first meets B, on a playback of the wall that runs from −1 to 1. */
export const FIRST_CONTACT = -0.6;
