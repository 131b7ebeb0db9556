## When Discord won't take a request as it is

uploads-limited = Discord is refusing uploads here, so text stands in for pictures and files.
refusal-rate-limited = Discord is making me wait. Try again in { $minutes } min.
refusal-threads-rate-limited = Discord allows me no new thread here for { $minutes } min. Try again then, or start your game inside an existing thread.
