## Voice channels

command-voice = Get a voice channel for your table
refusal-category-hidden = I can't see this channel's category, so I can't make a voice channel in it. Ask a server admin to allow me **View Channel** on the category.
refusal-two-factor = This server lets only accounts with two-factor authentication manage channels. Whoever runs this bot must turn it on for their own Discord account.
refusal-too-many-channels = This server has as many channels as Discord allows. Join a voice channel, and **Voice** will link it.
switch-voice = Make voice channels for tables
button-voice = Voice
button-join-voice = Open the voice channel
voice-name = { $mode } · { $name }
voice-link = Talk while you play in { $channel }.
refusal-voice-off = On this server I don't make voice channels. Join one that all players can enter, and **Voice** will link it.
