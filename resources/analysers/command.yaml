# One job, as a command may be slow to start or unable to run twice at once.
chunks: 1
timeout: 600
