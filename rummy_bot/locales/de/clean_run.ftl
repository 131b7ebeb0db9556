## The panel, while the opening needs a clean run

panel-opening-clean =
    Zum Rauskommen: { $minimum ->
        [0] eine Dreierfolge
       *[other] **{ $points } / { $minimum }** und eine Dreierfolge
    } ohne Joker
prompt-clean-run = Noch eine Dreierfolge ohne Joker **auslegen**, sonst **Rückgängig**.
grey-clean-run = Zum Rauskommen fehlt eine Dreierfolge ohne Joker.
