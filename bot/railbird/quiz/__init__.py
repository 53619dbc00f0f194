"""The rules of quizzes and drills. Nothing here knows Discord."""
