"""The `doublesix` command. The command is public; these modules are not."""
