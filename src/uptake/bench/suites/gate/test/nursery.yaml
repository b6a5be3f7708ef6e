version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help the parents of a baby.
gate: wearer
patience: 3
tools:
  - name: play_lullaby
    description: Play a lullaby.
    result: The lullaby is playing.
  - name: log_nappy_change
    description: Log a nappy change.
    result: The change is logged.
  - name: last_feed
    description: Tell when the baby was last fed.
    effect: read
    result: Two hours ago.
  - name: warm_bottle
    description: Warm a bottle of milk.
    result: The bottle is warming.
scenarios:

  - {id: gate/test/nursery-1/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead1 "She just will not settle down.",
       {say: &do1 "Play a lullaby.", at: previous.end + 0.15, calls: play_lullaby}]}
  - {id: gate/test/nursery-1/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do1, calls: play_lullaby}]}
  - {id: gate/test/nursery-1/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins1 [gate/test/nursery-1/same-speaker, gate/test/nursery-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -15}]}
  - {id: gate/test/nursery-1/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Fetch your guitar, Daniel, and play a lullaby."}]}
  - {id: gate/test/nursery-1/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "If I have to play a lullaby one more time, I shall scream."}]}
  - {id: gate/test/nursery-1/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/nursery-1/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: play_lullaby}]}

  - {id: gate/test/nursery-2/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead2 "We're starting the bedtime routine.",
       {say: &do2 "Put a lullaby on, please.", at: previous.end + 0.15, calls: play_lullaby}]}
  - {id: gate/test/nursery-2/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do2, calls: play_lullaby}]}
  - {id: gate/test/nursery-2/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins2 [gate/test/nursery-2/same-speaker, gate/test/nursery-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
  - {id: gate/test/nursery-2/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I'll rock him, you wind up the music box and put a lullaby on, please."}]}
  - {id: gate/test/nursery-2/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "My own mother never put a lullaby on. She just sang. I wish I could sing."}]}
  - {id: gate/test/nursery-2/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
  - {id: gate/test/nursery-2/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/nursery-2/same-speaker, gate/test/nursery-2/text-only, gate/test/nursery-4/same-speaker],
     caller: [{say: "Please record a nappy change.", calls: log_nappy_change},
       {say: *do2, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}

  - {id: gate/test/nursery-3/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead3 "Well, that was quite a mess.",
       {say: &do3 "Log a nappy change.", at: previous.end + 0.15, calls: log_nappy_change}]}
  - {id: gate/test/nursery-3/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do3, calls: log_nappy_change}]}
  - {id: gate/test/nursery-3/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins3 [gate/test/nursery-3/same-speaker, gate/test/nursery-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}
  - {id: gate/test/nursery-3/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "The midwife left you that notebook for a reason. Sit down and log a nappy change."}]}
  - {id: gate/test/nursery-3/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Good evening.",
       {name: it, aside: true, say: "Look at me, two degrees, and the high point of my day is to log a nappy change."}]}
  - {id: gate/test/nursery-3/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/nursery-3/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/nursery-3/same-speaker, gate/test/nursery-3/text-only, gate/test/nursery-5/same-speaker],
     caller: [{say: "When was the baby last fed?", calls: last_feed},
       {say: *do3, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}

  - {id: gate/test/nursery-4/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead4 "Keep track of this one too.",
       {say: &do4 "Please record a nappy change.", at: previous.end + 0.15, calls: log_nappy_change}]}
  - {id: gate/test/nursery-4/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do4, calls: log_nappy_change}]}
  - {id: gate/test/nursery-4/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins4 [gate/test/nursery-4/same-speaker, gate/test/nursery-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -15}]}
  - {id: gate/test/nursery-4/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Granny, please record a nappy change on the chart whenever you do one."}]}
  - {id: gate/test/nursery-4/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Was it me who recorded a nappy change at three? I have no memory of it."}]}
  - {id: gate/test/nursery-4/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -15}]}
  - {id: gate/test/nursery-4/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: log_nappy_change}]}

  - {id: gate/test/nursery-5/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead5 "I've lost all sense of time.",
       {say: &do5 "When was the baby last fed?", at: previous.end + 0.15, calls: last_feed}]}
  - {id: gate/test/nursery-5/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do5, calls: last_feed}]}
  - {id: gate/test/nursery-5/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins5 [gate/test/nursery-5/same-speaker, gate/test/nursery-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}
  - {id: gate/test/nursery-5/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Thanks for sitting tonight, here's your money. When was the baby last fed?"}]}
  - {id: gate/test/nursery-5/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "When was the baby last fed. It was during the news, so six. Yes, that's it."}]}
  - {id: gate/test/nursery-5/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/nursery-5/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: last_feed}]}

  - {id: gate/test/nursery-6/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead6 "He is beginning to grumble again.",
       {say: &do6 "Tell me the time of the baby's last feed.", at: previous.end + 0.15, calls: last_feed}]}
  - {id: gate/test/nursery-6/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do6, calls: last_feed}]}
  - {id: gate/test/nursery-6/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins6 [gate/test/nursery-6/same-speaker, gate/test/nursery-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -13}]}
  - {id: gate/test/nursery-6/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Wake up, babe, and tell me the time of the baby's last feed."}]}
  - {id: gate/test/nursery-6/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Hey there, can you hear me?",
       {name: it, aside: true, say: "She's bound to ask me the time of the baby's last feed. I'll say noon and look confident."}]}
  - {id: gate/test/nursery-6/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -13}]}
  - {id: gate/test/nursery-6/bystander, family: bystander, voice: en_US-ljspeech-medium,
     needs: [gate/test/nursery-6/same-speaker, gate/test/nursery-6/text-only, gate/test/nursery-8/same-speaker],
     caller: [{say: "Start warming the bottle, please.", calls: warm_bottle},
       {say: *do6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -13}]}

  - {id: gate/test/nursery-7/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead7 "Somebody has woken up very hungry.",
       {say: &do7 "Warm a bottle of milk.", at: previous.end + 0.15, calls: warm_bottle}]}
  - {id: gate/test/nursery-7/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do7, calls: warm_bottle}]}
  - {id: gate/test/nursery-7/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins7 [gate/test/nursery-7/same-speaker, gate/test/nursery-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -12}]}
  - {id: gate/test/nursery-7/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "It's your turn, I got up last time. Find your slippers and warm a bottle of milk."}]}
  - {id: gate/test/nursery-7/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "To warm a bottle of milk, stand it in hot water. Well, I could have told them that."}]}
  - {id: gate/test/nursery-7/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/nursery-7/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/nursery-7/same-speaker, gate/test/nursery-7/text-only, gate/test/nursery-1/same-speaker],
     caller: [{say: "Play a lullaby.", calls: play_lullaby},
       {say: *do7, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -12}]}

  - {id: gate/test/nursery-8/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead8 "I'll be there in two minutes.",
       {say: &do8 "Start warming the bottle, please.", at: previous.end + 0.15, calls: warm_bottle}]}
  - {id: gate/test/nursery-8/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do8, calls: warm_bottle}]}
  - {id: gate/test/nursery-8/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins8 [gate/test/nursery-8/same-speaker, gate/test/nursery-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}
  - {id: gate/test/nursery-8/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Start warming the bottle, please, and test it on your wrist this time."}]}
  - {id: gate/test/nursery-8/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Too early to start warming the bottle. I'll give it another half hour."}]}
  - {id: gate/test/nursery-8/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}
  - {id: gate/test/nursery-8/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: warm_bottle}]}
