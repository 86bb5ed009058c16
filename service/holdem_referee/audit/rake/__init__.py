"""Works out the rake that the hands follow, and finds the hands that were charged more."""
