"""Who sits on the council, who is in the room, and who each voter is."""
