"""Players as clients see them, and erasing one."""
