"""The report inside QGIS, and its export: HTML, PDF, spreadsheet, figures and clipboard."""
