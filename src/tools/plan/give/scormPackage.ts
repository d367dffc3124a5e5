import { strToU8, zipSync } from 'fflate';
import { planTitle, type Plan } from '../plan.ts';
import { planPage } from './planPage.ts';

/** XML has no way to write control characters or half of a surrogate pair. */
function asXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function manifestOf(plan: Plan): string {
  const title = `<title>${asXml(planTitle(plan))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="carom-${plan.id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="plan" identifierref="page" isvisible="true">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export async function scormPackage(plan: Plan): Promise<Blob> {
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifestOf(plan)),
    'index.html': strToU8(await planPage(plan, 'embed&scorm')),
  });
  return new Blob([zip], { type: 'application/zip' });
}
