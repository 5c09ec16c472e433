"""Playing the computers' turns for the game service, in a pool of processes."""
