## Commands

command-settings = Choose your language, sort order, card colours and pings
command-data = Export or delete your data
command-admin = Set up rummy for this server

## /rummy settings

settings-title = Your settings
settings-about = They apply to your panels on every server.
setting-language = Language: { $language }
setting-language-auto = Language: as in Discord
switch-on = { $name }: on
switch-off = { $name }: off
switch-four-colours = Four colours
switch-large-cards = Large cards
switch-cards-as-words = Cards as words
switch-pings = Ping on my turn

## /rummy data

data-title = Your data
data-about = I store your Discord id, your name at each table, your settings, trophies that you name, the nights that you join or organise, your moves with their times, and your results. I never read what you write in chat.
data-exported = This is all that I store about you. Times are seconds since 1970.
data-confirm = This leaves your open games and nights and deletes your settings, trophies, stats and ratings on every server, for good. The other players keep their matches, with your name removed. Messages already posted in Discord stay, and so does a moderator's bar.
data-deleted = Your data is deleted.
button-export = Export my data
button-delete = Delete my data
button-delete-now = Yes, delete it

## /rummy-admin

admin-title = Rummy on this server
admin-about = Games may start in these channels:
admin-channels = Any channel
admin-language-auto = Language: each table's host's
admin-rules = Default rules of…
admin-channels-gone = ⚠️ The channels for games were deleted. Choose another, or allow any.
admin-posted = The Play button is posted here. Pin it, so that it is easy to find.
button-admin-form = Language & more
admin-language = Language of public messages
admin-rules-about = New tables begin with these, unless their host has chosen otherwise.
button-any-channel = Allow any channel
button-post-play = Post a Play button

## Check this channel

check-passed = { $count } of { $all } steps passed; the slowest took { $ms } ms. The bot's log has them all.
button-check = Check this channel
button-check-again = Check again
button-check-tap = Test a tap
check-tap-passed = **Taps work here.** Discord swapped the picture in one step, as it must for every move.
check-step-tap = Answer a tap with a new picture
check-step-emojis = Card faces on buttons
check-emojis-missing = { $count } of { $all } are ready. I upload the rest by myself, and buttons have labels until then.
check-emojis-refused = Discord refused one. Buttons have labels while I upload what is missing.
check-name = Rummy check
check-running = Checking this channel
check-ok = This channel is ready for games
check-note = Games work here, with a remark
check-fault = Something here gets in the way of games
check-step-permissions = Permissions
check-step-allowed = Among the channels for games
check-step-private-picture = Show a private picture
check-step-private-kept = Edit it with no upload
check-step-thread = Make a thread
check-step-post = Post a picture
check-step-edit-kept = Edit it with no upload
check-step-edit-upload = Edit it with an upload
check-step-voice = Make a voice channel
check-step-remove-message = Remove the picture
check-step-remove-thread = Remove the thread
check-step-archive-thread = Archive the thread
check-step-remove-voice = Remove the voice channel
check-not-allowed = Tap **Back** and add this channel to those where games may start.
check-allow = Allow me { $what } under Edit Channel → Permissions, or on my role.
check-allow-voice = Only voice channels need this: allow me { $what } on my role, and don't deny it on this channel's category.
check-uploads-again = Nothing to change: I upload the pictures with every edit, which is a little slower.
check-uploads-limited = Discord has limited uploads on this server, so games show text until that ends. The server's owner can ask Discord's support.
check-left-over = Discord didn't do it ({ $cause }). If it is still there, remove it yourself.
check-no-answer = Discord didn't answer properly ({ $cause }). Check again in a minute; if it stays so, the host should check the bot's network.
check-refused = Discord refused ({ $cause }). Look at my permissions and the server's AutoMod; if they are right, ask the host to report this.
