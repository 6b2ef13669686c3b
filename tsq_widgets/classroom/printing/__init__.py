"""Worksheets, cards, families' pages and certificates, laid out as PDFs by ReportLab.

Only `worksheets`, `contents` and `print_job` can be imported without loading ReportLab, which is slow.
"""
