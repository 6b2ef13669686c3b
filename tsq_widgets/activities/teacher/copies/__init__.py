"""Everything by which a class leaves the server or comes back to it: files, and the browser's copy."""
