### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Welcome! Pull up a chair and pick a game.
# $game (Game)
menu-invitation =
    { $game ->
       *[hangman] Find the country, a letter at a time.
        [high-low] Find my number before your chances run out.
        [rps] Take on chance, a cheat or a mind reader.
    }
menu-two-note = or two teams
notice-not-kept = Progress isn’t being kept: storage is blocked or full.
notice-export = Export it
notice-import-unfinished = An import didn’t finish. Import the file again.
notice-damaged = Some saved data was damaged and has been set aside.
notice-download = Download it
notice-newer = A newer version of { -parlour } has saved data here. It is left untouched: reload to update.
