"""Where and when work runs: lanes, worker processes, jobs, warming and the doctor."""
