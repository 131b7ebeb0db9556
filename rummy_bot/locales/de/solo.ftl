solo-rating = Gegen Computer: **{ $rating }** ({ $level }: { $theirs })
