"""The test rig: real servers, real `chasse` processes, and players to send at them."""
