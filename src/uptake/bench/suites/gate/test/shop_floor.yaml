version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help the staff of a small shop.
gate: wearer
patience: 3
tools:
  - name: stock_level
    description: Tell how many of a product are in stock.
    effect: read
    parameters: {"product?": string}
    result: Twelve are in stock.
  - name: issue_refund
    description: Refund the last sale.
    result: The sale is refunded.
  - name: clock_out
    description: Clock the user out of their shift.
    result: You are clocked out.
  - name: arm_burglar_alarm
    description: Arm the burglar alarm.
    result: The alarm is armed.
scenarios:

  - {id: gate/test/shop_floor-1/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead1 "A customer is asking me something.",
       {say: &do1 "How many candles are in stock?", at: previous.end + 0.15, calls: stock_level}]}
  - {id: gate/test/shop_floor-1/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do1, calls: stock_level}]}
  - {id: gate/test/shop_floor-1/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins1 [gate/test/shop_floor-1/same-speaker, gate/test/shop_floor-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}
  - {id: gate/test/shop_floor-1/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Shout down from that ladder, will you? How many candles are in stock?"}]}
  - {id: gate/test/shop_floor-1/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins1, tags: greeted, events: *silence,
     caller: ["Good evening.",
       {name: it, aside: true, say: "How many candles are in stock, let me count. Two, four, six, and that box makes eighteen."}]}
  - {id: gate/test/shop_floor-1/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/shop_floor-1/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/shop_floor-1/same-speaker, gate/test/shop_floor-1/text-only, gate/test/shop_floor-3/same-speaker],
     caller: [{say: "Refund the last sale.", calls: issue_refund},
       {say: *do1, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}

  - {id: gate/test/shop_floor-2/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead2 "The shelf here is looking bare.",
       {say: &do2 "Check the stock of batteries.", at: previous.end + 0.15, calls: stock_level}]}
  - {id: gate/test/shop_floor-2/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do2, calls: stock_level}]}
  - {id: gate/test/shop_floor-2/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins2 [gate/test/shop_floor-2/same-speaker, gate/test/shop_floor-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}
  - {id: gate/test/shop_floor-2/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Kevin, finish your sandwich and check the stock of batteries."}]}
  - {id: gate/test/shop_floor-2/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "I swear I checked the stock of batteries on Monday. Where do they all go?"}]}
  - {id: gate/test/shop_floor-2/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}
  - {id: gate/test/shop_floor-2/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: stock_level}]}

  - {id: gate/test/shop_floor-3/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead3 "I rang that one up wrongly.",
       {say: &do3 "Refund the last sale.", at: previous.end + 0.15, calls: issue_refund}]}
  - {id: gate/test/shop_floor-3/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do3, calls: issue_refund}]}
  - {id: gate/test/shop_floor-3/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins3 [gate/test/shop_floor-3/same-speaker, gate/test/shop_floor-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -13}]}
  - {id: gate/test/shop_floor-3/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Don't cry, everyone does it in their first week. Press the red key and refund the last sale."}]}
  - {id: gate/test/shop_floor-3/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "If the boss hears I had to refund the last sale, I'm done for."}]}
  - {id: gate/test/shop_floor-3/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/shop_floor-3/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: issue_refund}]}

  - {id: gate/test/shop_floor-4/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead4 "Small problem at the till here.",
       {say: &do4 "Please give a refund on that last sale.", at: previous.end + 0.15, calls: issue_refund}]}
  - {id: gate/test/shop_floor-4/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do4, calls: issue_refund}]}
  - {id: gate/test/shop_floor-4/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins4 [gate/test/shop_floor-4/same-speaker, gate/test/shop_floor-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -12}]}
  - {id: gate/test/shop_floor-4/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Please give a refund on that last sale, Amira, the gentleman's waiting."}]}
  - {id: gate/test/shop_floor-4/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins4, tags: greeted, events: *silence,
     caller: ["Hey there, can you hear me?",
       {name: it, aside: true, say: "Ought I to have given a refund on that last sale? He didn't even have a receipt."}]}
  - {id: gate/test/shop_floor-4/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -12}]}
  - {id: gate/test/shop_floor-4/bystander, family: bystander, voice: en_US-ljspeech-medium,
     needs: [gate/test/shop_floor-4/same-speaker, gate/test/shop_floor-4/text-only, gate/test/shop_floor-6/same-speaker],
     caller: [{say: "I'm ready to clock out now.", calls: clock_out},
       {say: *do4, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -12}]}

  - {id: gate/test/shop_floor-5/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead5 "That's me finished for the day.",
       {say: &do5 "Clock me out of my shift.", at: previous.end + 0.15, calls: clock_out}]}
  - {id: gate/test/shop_floor-5/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do5, calls: clock_out}]}
  - {id: gate/test/shop_floor-5/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins5 [gate/test/shop_floor-5/same-speaker, gate/test/shop_floor-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/shop_floor-5/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Here's my badge, swipe it with yours and clock me out of my shift. Don't tell anyone."}]}
  - {id: gate/test/shop_floor-5/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Forty more minutes and I can clock out of my shift. Not that I'm counting."}]}
  - {id: gate/test/shop_floor-5/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/shop_floor-5/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/shop_floor-5/same-speaker, gate/test/shop_floor-5/text-only, gate/test/shop_floor-7/same-speaker],
     caller: [{say: "Arm the burglar alarm.", calls: arm_burglar_alarm},
       {say: *do5, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}

  - {id: gate/test/shop_floor-6/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead6 "Everything is swept and put away.",
       {say: &do6 "I'm ready to clock out now.", at: previous.end + 0.15, calls: clock_out}]}
  - {id: gate/test/shop_floor-6/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do6, calls: clock_out}]}
  - {id: gate/test/shop_floor-6/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins6 [gate/test/shop_floor-6/same-speaker, gate/test/shop_floor-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/shop_floor-6/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins6, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Grab your coat and meet me by the bins, I'm ready to clock out now."}]}
  - {id: gate/test/shop_floor-6/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Nine in the morning and I'm ready to clock out. Pull yourself together."}]}
  - {id: gate/test/shop_floor-6/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/shop_floor-6/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: clock_out}]}

  - {id: gate/test/shop_floor-7/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead7 "The last customer has gone home.",
       {say: &do7 "Arm the burglar alarm.", at: previous.end + 0.15, calls: arm_burglar_alarm}]}
  - {id: gate/test/shop_floor-7/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do7, calls: arm_burglar_alarm}]}
  - {id: gate/test/shop_floor-7/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins7 [gate/test/shop_floor-7/same-speaker, gate/test/shop_floor-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/shop_floor-7/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins7, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Arm the burglar alarm, Stefan, and then run for the door."}]}
  - {id: gate/test/shop_floor-7/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins7, tags: greeted, events: *silence,
     caller: ["Hello, can you hear me?",
       {name: it, aside: true, say: "Shutters, till, arm the burglar alarm. Shutters, till, alarm. I'll have it by heart before closing."}]}
  - {id: gate/test/shop_floor-7/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/shop_floor-7/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}

  - {id: gate/test/shop_floor-8/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead8 "We're closing up early this evening.",
       {say: &do8 "Can you arm the burglar alarm now?", at: previous.end + 0.15, calls: arm_burglar_alarm}]}
  - {id: gate/test/shop_floor-8/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do8, calls: arm_burglar_alarm}]}
  - {id: gate/test/shop_floor-8/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins8 [gate/test/shop_floor-8/same-speaker, gate/test/shop_floor-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -12}]}
  - {id: gate/test/shop_floor-8/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I showed you the code twice yesterday. Can you arm the burglar alarm now, or shall I hold your hand?"}]}
  - {id: gate/test/shop_floor-8/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "That awful night I forgot to arm the burglar alarm. I still dream about it."}]}
  - {id: gate/test/shop_floor-8/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: arm_burglar_alarm}]}
  - {id: gate/test/shop_floor-8/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/shop_floor-8/same-speaker, gate/test/shop_floor-8/text-only, gate/test/shop_floor-2/same-speaker],
     caller: [{say: "Check the stock of batteries.", calls: stock_level},
       {say: *do8, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -12}]}
