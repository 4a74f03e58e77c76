## Sheets
