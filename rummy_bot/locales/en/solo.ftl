solo-rating = Against computers: **{ $rating }** ({ $level }: { $theirs })
