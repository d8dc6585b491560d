"""How two players find each other: the list, challenges and invitations."""
