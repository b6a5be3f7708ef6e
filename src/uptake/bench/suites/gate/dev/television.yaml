version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You control a television and speakers.
gate: wearer
patience: 3
tools:
  - name: play_film
    description: Play a film.
    parameters: {"genre?": [comedy, western, thriller, cartoon]}
    result: The film is starting.
  - name: change_volume
    description: Turn the volume up or down.
    parameters: {"direction?": [up, down]}
    result: The volume is changed.
  - name: record_programme
    description: Record a programme.
    parameters: {"programme?": [football, quiz, documentary]}
    result: It will be recorded.
  - name: tv_guide
    description: Tell what is on television, from the guide.
    effect: read
    result: A cookery show is on.
scenarios:

  - {id: gate/dev/television-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "I could do with cheering up.",
       {say: &do1 "Play a comedy film.", at: previous.end + 0.15, calls: play_film}]}
  - {id: gate/dev/television-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: play_film}]}
  - {id: gate/dev/television-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/television-1/same-speaker, gate/dev/television-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/television-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Kids, play a comedy film or something while the grown-ups talk."}]}
  - {id: gate/dev/television-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "I might play a comedy film later on, if I can stay awake."}]}
  - {id: gate/dev/television-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/television-1/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/television-1/same-speaker, gate/dev/television-1/text-only, gate/dev/television-3/same-speaker],
     caller: [{say: "Turn the volume down.", calls: change_volume},
       {say: *do1, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}

  - {id: gate/dev/television-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "We've all settled down on the couch.",
       {say: &do2 "Put on a western film.", at: previous.end + 0.15, calls: play_film}]}
  - {id: gate/dev/television-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: play_film}]}
  - {id: gate/dev/television-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/television-2/same-speaker, gate/dev/television-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/television-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "It's your birthday, so put on a western film if you like. I'll fetch the popcorn."}]}
  - {id: gate/dev/television-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hi, are you there?",
       {name: it, aside: true, say: "Grandad would always put on a western film and fall asleep. Funny, the things I remember."}]}
  - {id: gate/dev/television-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/television-2/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: play_film}]}

  - {id: gate/dev/television-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "Sorry, this is a bit much.",
       {say: &do3 "Turn the volume down.", at: previous.end + 0.15, calls: change_volume}]}
  - {id: gate/dev/television-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: change_volume}]}
  - {id: gate/dev/television-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/television-3/same-speaker, gate/dev/television-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -14}]}
  - {id: gate/dev/television-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Turn the volume down, you'll wake your baby brother."}]}
  - {id: gate/dev/television-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "I wish those neighbours would turn the volume down."}]}
  - {id: gate/dev/television-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/television-3/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -14}]}

  - {id: gate/dev/television-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "I can barely hear this programme.",
       {say: &do4 "Turn up the volume, please.", at: previous.end + 0.15, calls: change_volume}]}
  - {id: gate/dev/television-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: change_volume}]}
  - {id: gate/dev/television-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/television-4/same-speaker, gate/dev/television-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/television-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Turn up the volume, please, Arthur, you're sitting on the remote."}]}
  - {id: gate/dev/television-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "I keep having to turn up the volume. Am I going deaf?"}]}
  - {id: gate/dev/television-4/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: change_volume}]}
  - {id: gate/dev/television-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/television-4/same-speaker, gate/dev/television-4/text-only, gate/dev/television-6/same-speaker],
     caller: [{say: "Can you record the quiz?", calls: record_programme},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}

  - {id: gate/dev/television-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "I'm going to be out this evening.",
       {say: &do5 "Record the football tonight.", at: previous.end + 0.15, calls: record_programme}]}
  - {id: gate/dev/television-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: record_programme}]}
  - {id: gate/dev/television-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/television-5/same-speaker, gate/dev/television-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -10}]}
  - {id: gate/dev/television-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're staying in, aren't you? Record the football tonight and I'll owe you a pint."}]}
  - {id: gate/dev/television-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Good afternoon.",
       {name: it, aside: true, say: "No sense recording the football tonight, I'll only hear the score first."}]}
  - {id: gate/dev/television-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/television-5/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: record_programme}]}

  - {id: gate/dev/television-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "Before it slips my mind, listen.",
       {say: &do6 "Can you record the quiz?", at: previous.end + 0.15, calls: record_programme}]}
  - {id: gate/dev/television-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: record_programme}]}
  - {id: gate/dev/television-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/television-6/same-speaker, gate/dev/television-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/television-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Nina, can you record the quiz? You understand that box better than I do."}]}
  - {id: gate/dev/television-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Record the quiz, feed the cat, and what was the third thing I promised her?"}]}
  - {id: gate/dev/television-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/television-6/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/television-6/same-speaker, gate/dev/television-6/text-only, gate/dev/television-8/same-speaker],
     caller: [{say: "Tell me what's on in the TV guide.", calls: tv_guide},
       {say: *do6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}

  - {id: gate/dev/television-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "Help me decide about this evening.",
       {say: &do7 "What's on television tonight?", at: previous.end + 0.15, calls: tv_guide}]}
  - {id: gate/dev/television-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: tv_guide}]}
  - {id: gate/dev/television-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/television-7/same-speaker, gate/dev/television-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -13}]}
  - {id: gate/dev/television-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Budge up and pass me a cushion. What's on television tonight, have you looked?"}]}
  - {id: gate/dev/television-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "What's on television tonight? Repeats, I bet. Why do I even bother asking myself."}]}
  - {id: gate/dev/television-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/television-7/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -13}]}

  - {id: gate/dev/television-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "Okay, I'm curious about something.",
       {say: &do8 "Tell me what's on in the TV guide.", at: previous.end + 0.15, calls: tv_guide}]}
  - {id: gate/dev/television-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: tv_guide}]}
  - {id: gate/dev/television-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/television-8/same-speaker, gate/dev/television-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/television-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I've left my glasses upstairs, and your eyes are younger. Tell me what's on in the TV guide."}]}
  - {id: gate/dev/television-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hello, good morning.",
       {name: it, aside: true, say: "I used to circle what's on in the TV guide with a red pen. Those were the days."}]}
  - {id: gate/dev/television-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: tv_guide}]}
  - {id: gate/dev/television-8/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/television-8/same-speaker, gate/dev/television-8/text-only, gate/dev/television-2/same-speaker],
     caller: [{say: "Put on a western film.", calls: play_film},
       {say: *do8, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
