# The build writes this module from a script: see tools/sitebuild/lessons.
TEXT: str  # the lesson, as JSON
