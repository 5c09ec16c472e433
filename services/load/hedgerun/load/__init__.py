"""The players behind `hedgerun load`. Only the command is public: nothing here is."""
