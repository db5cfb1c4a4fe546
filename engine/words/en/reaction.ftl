### The six reactions. Each is shown as a picture, and these are its words.

reaction-bravo = Well played
reaction-thanks = Thank you
reaction-laugh = Ha ha
reaction-wow = Wow
reaction-oops = Oops
reaction-hmm = Hmm
reaction-title = Reactions
reaction-sent = { $name }: { $reaction }
