refusal-category-hidden = I can't see this channel's category, so I can't make a voice channel in it. Ask a server admin to allow me **View Channel** on the category.
refusal-two-factor = This server lets only accounts with two-factor authentication manage channels. Whoever runs this bot must turn it on for their own Discord account.
refusal-too-many-channels = This server has as many channels as Discord allows. Join a voice channel, and **Voice** will link it.
bot-absent = This server has my commands, but I'm not on it myself. Someone with **Manage Server** can add me with this link.
button-add-bot = Add the bot

welcome = **Rummy is here.** Tap **{ button-play-page }** for a game with friends or against the computer, or for a short lesson.
welcome-admins = Admins: `/rummy-admin` has the settings, and checks that a channel is ready for games.
