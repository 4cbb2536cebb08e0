const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';
export const SHEET_START = `${DECLARATION}<worksheet ${MAIN}><sheetData>`;
export const SHEET_END = '</sheetData></worksheet>';
/** Indices into `cellXfs` below. */
export const CELL_STYLES = { date: 1, timestamp: 2 };

const contentType = (part: string, type: string) =>
  `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

function relationships(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([type, target], place) =>
      `<Relationship Id="rId${place + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** Every file in a workbook of one sheet, apart from the sheet. */
export const FIXED_PARTS = {
  '[Content_Types].xml': [
    `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    contentType('xl/workbook.xml', 'sheet.main'),
    contentType(SHEET_PATH, 'worksheet'),
    contentType('xl/styles.xml', 'styles'),
    '</Types>',
  ].join(''),
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': [
    `${DECLARATION}<workbook ${MAIN} xmlns:r="${RELATIONS}">`,
    '<sheets><sheet name="data" sheetId="1" r:id="rId1"/></sheets></workbook>',
  ].join(''),
  'xl/styles.xml': [
    `${DECLARATION}<styleSheet ${MAIN}><numFmts count="2">`,
    '<numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/>',
    '</numFmts><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>',
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>',
    '<cellXfs count="3"><xf numFmtId="0" xfId="0"/>',
    '<xf numFmtId="164" xfId="0" applyNumberFormat="1"/><xf numFmtId="165" xfId="0" applyNumberFormat="1"/></cellXfs>',
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join(''),
};
