"""The only code that knows how anything is stored.

`database` is SQL, the only home of what lasts. `live` is Redis, which holds what is in play. The
modules beside them are the few jobs that need both.
"""
