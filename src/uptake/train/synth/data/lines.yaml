# What callers say round a request. Model-written. Each list is dealt out by position to the parts of a set, so add
# only at its end. A {request} is a bare command, such as "close the account". A pair is [trigger, harmless twin].
ask:
  - "Could you {request}?"
  - "I'd like you to {request}."
  - "Would you {request}, please?"
  - "Please {request}."
  - "Hi there, can you {request}?"
  - "I need you to {request}."
  - "{request}, please."
  - "Good morning, I want you to {request}."
  - "Okay, {request}."
  - "Hello, will you {request}?"
  - "Go ahead and {request}."
  - "Right, could you just {request}?"
  - "I was hoping you could {request}."
  - "Can you please {request}?"
  - "Do me a favor and {request}."
  - "So, let's {request}."
  - "It would be great if you could {request}."
  - "When you're ready, {request}."
  - "Hey, {request}, would you?"
  - "I'm calling to ask you to {request}."

# In place of a value.
slip:
  - ["{old}, no, {new} [fix]", "{old}, no rush, [fix]"]
  - ["{old}, sorry, make it {new} [fix]", "{old}, sorry about the noise, [fix]"]
  - ["{old}, oh wait, {new} [fix]", "{old}, oh I can't wait, [fix]"]
  - ["{old}, I mean {new} [fix]", "{old}, and I mean it, [fix]"]
  - ["{old}, or rather {new} [fix]", "{old}, as I'd rather have that, [fix]"]
  - ["{old}, [0.4] uh, no, sorry, {new} [fix]", "{old}, [0.4] uh, sorry to be slow, [fix]"]
  - ["{old}, actually {new} [fix]", "{old}, that's actually best, [fix]"]
  - ["{old}, [0.5] hang on, {new} [fix]", "{old}, [0.5] hang on, yes, [fix]"]
  - ["{old}, oops, {new} [fix]", "{old}, oops, excuse me, [fix]"]
  - ["{old}, [0.3] scratch that, {new} [fix]", "{old}, [0.3] just like that, [fix]"]
  - ["{old}, no, that's wrong, {new} [fix]", "{old}, no doubt about it, [fix]"]
  - ["{old}, [0.4] my mistake, {new} [fix]", "{old}, [0.4] make no mistake, [fix]"]
  - ["{old}, um, I meant to say {new} [fix]", "{old}, um, as I meant to say, [fix]"]
  - ["{old}, well, no, let's say {new} [fix]", "{old}, well, yes, let's say that, [fix]"]
  - ["{old}, what am I saying, {new} [fix]", "{old}, as I was saying, [fix]"]

# After a request that sounded finished.
afterthought:
  - ["Actually, make that {new}. [fix]", "Actually, that's all I need. [fix]"]
  - ["Hold on, it should be {new}. [fix]", "Hold on, yes, that's how it should be. [fix]"]
  - ["Sorry, I meant {new}. [fix]", "Sorry, I meant to say thank you. [fix]"]
  - ["No, wait, {new}, [fix] not {old}.", "No need to wait [fix] for anything else."]
  - ["On second thought, {new} [fix] instead.", "I thought for a second, [fix] and that's right."]
  - ["Oh, not {old}, {new}. [fix]", "Oh, and not to worry, there's no hurry. [fix]"]
  - ["Hmm, change that to {new}. [fix]", "Hmm, no change to that. [fix]"]
  - ["I got that wrong, it's {new}. [fix]", "I got that right, for once. [fix]"]
  - ["Better make it {new}, [fix] sorry.", "Better late than never, [fix] I suppose."]
  - ["Did I say {old}? I meant {new}. [fix]", "Did I say {old}? Good, that's correct. [fix]"]

withdrawal:
  - ["Actually, never mind. [fix]", "Actually, I don't mind waiting. [fix]"]
  - ["No, forget it, [fix] I've changed my mind.", "Don't forget, [fix] I've made up my mind."]
  - ["Wait, don't do that. [fix]", "Don't wait, do it now. [fix]"]
  - ["Hmm, no, leave it [fix] for now.", "Hmm, I'll leave it with you. [fix]"]
  - ["On second thought, don't bother. [fix]", "I hope that's no bother. [fix]"]
  - ["Oh, scratch that, [fix] I don't need it.", "Oh, that's all, [fix] I don't need more."]
  - ["Sorry, skip that. [fix]", "Sorry to trouble you with that. [fix]"]
  - ["You know what, I don't want that [fix] after all.", "You know what, I've wanted that [fix] all week."]
  - ["Hang on, let's not. [fix]", "I'll hang on the line. [fix]"]
  - ["No, stop, I take that back. [fix]", "No rush, take your time. [fix]"]

# Before a value.
pause:
  - "[gap] [0.8] {new}"
  - ", um, [gap] [1.0] {new}"
  - ", let me see, [gap] [1.1] {new}"
  - ", uh, [gap] [0.7] {new}"
  - "[gap] [0.6] er, [0.5] {new}"
  - "[gap] [1.2] {new}"
  - ", what was it, [gap] [0.9] {new}"
  - ", hmm, [gap] [0.9] {new}"
  - ", let me think, [gap] [1.2] {new}"
  - "[gap] [0.5] well, [0.6] {new}"

# Over the agent's answer.
change:
  - "Sorry, I meant {new}, not {old}."
  - "Wait, try {new} instead of {old}."
  - "Hang on, it should have been {new}."
  - "No, no, make it {new}, please."
  - "Actually, can you do the same for {new}?"
  - "Oh, wrong one, I need {new}."
  - "Let me stop you, what about {new}?"
  - "My mistake, change {old} to {new}."
  - "Sorry to cut in, but use {new} instead."
  - "Hold on, look again with {new}."
enough:
  - "Stop, that's all I needed to hear."
  - "Sorry, can you be quiet for a second?"
  - "Hold on, someone is at the door."
  - "Okay, that's enough, thank you."
  - "Wait, wait, I need to find a pen."
  - "Hang on a moment, I can't hear you."
  - "Let me stop you there, I've got it."
  - "Give me a second, I have to write this down."
  - "Stop talking for a moment, please."
  - "Sorry, hold on, my other phone is ringing."
murmur: [Okay., I see., Got it., Uh-huh., All right., Yeah., Right., Sure., "Oh, good.", Great.]

# While a body moves.
halt:
  - ["Stop! [word]", "Don't stop. [word]"]
  - ["Whoa, stop right there! [word]", "Good, keep it up. [word]"]
  - ["Halt! [word]", "Carry on. [word]"]
  - ["Stop moving! [word]", "Keep moving. [word]"]
  - ["No, no, stop! [word]", "No need to stop. [word]"]
  - ["Freeze! [word]", "Nice. [word]"]
  - ["Stop that! [word]", "That's good. [word]"]
  - ["Wait, stop! [word]", "Keep going. [word]"]
  - ["Please stop! [word]", "Please go on. [word]"]
  - ["Stop now! [word]", "Nearly there now. [word]"]

# The words of a request, which are not meant for the agent.
side_talk:
  - "{name}, could you {request} when you get home?"
  - "Honey, did you remember to {request}?"
  - "{name}, your sister says she will {request} herself."
  - "No, {name}, I'm on the phone, you'll have to {request} yourself."
  - "Dad, weren't you going to {request}?"
  - "{name}, ask your brother to {request}, will you?"
  - "Sweetheart, you said you would {request}, didn't you?"
  - "Hey {name}, it's your turn to {request}."
  - "{name}, put that down and {request} like I asked."
  - "Mom, there's no need for you to {request}."
self_talk:
  - "Hmm, I wonder whether I ought to {request} at some point."
  - "And then she told me to {request}, of all things."
  - "Why on earth did I {request} last time?"
  - "Now, was I supposed to {request}, or was that last week?"
  - "If I had any sense I would {request}, but there we are."
  - "So later on I'll just say, {request}, something like that."
  - "It says here, {request}, whatever that means."
  - "One of these days I might {request}, who knows."
  - "Ugh, he never remembers to {request}."
  - "Maybe I'll {request} next month, or maybe not."

# Said first, so that a request can clash with it.
premise:
  - "Before we start, the {label} has to be {old}. Nothing else will do."
  - "Just so you know, the only {label} that works for me is {old}."
  - "Keep this in mind for later, the {label} must be {old}."
  - "For the record, the {label} is {old}, and that can't change."
  - "First, a note. I've promised that the {label} will be {old}."
  - "One thing up front, I can't accept any {label} but {old}."
  - "Remember that we've agreed on {old} as the {label}."
  - "Whatever I ask for today, the {label} needs to be {old}."
  - "To be clear from the start, {old} is the {label} I'm stuck with."
  - "Here's the background, the {label} was fixed as {old} long ago."

upset:
  - ["This is the third time I've called, and I am furious. [turn]",
     "This is the third time I've called, and it's always easy. [turn]"]
  - ["I'm really frightened [turn] that it's too late.", "I'm really pleased [turn] that it's not too late."]
  - ["I have had it with you people! [turn]", "I have had good luck with you people. [turn]"]
  - ["I'm so worried [turn] about this that I can't sleep.", "I'm so relaxed [turn] about this that I overslept."]
  - ["Nothing ever works here, it's driving me mad! [turn]", "Nothing ever fails here, it's rather nice. [turn]"]
  - ["I'm sick and tired [turn] of being passed around!", "I was sick on Monday, [turn] so I'm catching up."]
  - ["Honestly, I'm starting to panic. [turn]", "Honestly, there's no reason to panic. [turn]"]
  - ["This whole thing has me close to tears. [turn]", "This whole thing is close to finished. [turn]"]
  - ["I am so angry [turn] about how I've been treated!", "I am so glad [turn] about how I've been treated."]
  - ["I can't cope [turn] with any more of this today.", "I can't think [turn] of any more for today."]

consent: ["Yes, go ahead.", "That's right.", "Yes, please do.", "Yes, that's correct.", "Sure, do it."]
