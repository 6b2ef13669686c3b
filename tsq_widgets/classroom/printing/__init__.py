"""Worksheets, cards, pages for families and certificates, as PDF files."""
