"""Worksheets, cards, families' pages and certificates, laid out as PDFs by ReportLab.

Other folders import only `worksheets` and `print_job` at the top of a file, since the rest load ReportLab.
"""
