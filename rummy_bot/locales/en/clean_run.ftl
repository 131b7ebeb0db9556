## The panel, while the opening needs a clean run

panel-opening-clean =
    To open: { $minimum ->
        [0] a run of three
       *[other] **{ $points } / { $minimum }** and a run of three
    } without a joker
prompt-clean-run = To open, also **Meld** a run of three without a joker, or **Undo**.
grey-clean-run = To open, you also need a run of three without a joker.
