"""The only code that knows how anything is stored: keys, formats, scripts and streams."""
