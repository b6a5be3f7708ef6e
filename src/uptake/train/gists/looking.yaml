# Model-written and model-labelled. Said in view of a camera. Bars part the lines; {names} are filled from `fillers`.
fillers:
  thing: >-
    cup|mug|bottle|phone|laptop|book|banana|apple|red block|green ball|blue cube|parcel|dog|cat|bag|umbrella|car|bike|remote|wallet|
    teddy bear|pen|hammer|plate|box|yellow cone|chair|van|bird|kettle|jacket|screwdriver|package|coffee cup|water bottle|toy|ladder
  things: keys|scissors|glasses|shoes|books|cups|apples|blocks|cars|pills|bottles|people|cubes|objects
  the: the|the|the|my|that|our
  alert: >-
    tell me|tell me|let me know|let me know|alert me|warn me|notify me|shout|give me a shout|say something|call out|say so|speak up|ping me|
    can you tell me|could you let me know|I want to know|give me a heads up|holler|keep an eye out and tell me|just say|please tell me|I'd like to be told
  when: when|when|if|if|as soon as|once|the moment|whenever|the second
  gone: >-
    is gone|is gone|disappears|goes|goes away|has gone|vanishes|leaves|is taken|gets taken away|is removed|is missing|goes missing|is no longer there|
    isn't there any more|is out of sight|is out of view|leaves the picture|gets moved|is not on the table anymore|walks off|drives away|is picked up
  comes: >-
    appears|appears|arrives|comes|comes back|shows up|turns up|is back|is there|is here|comes into view|is in sight|gets here|comes in|
    is delivered|returns|reappears|enters the room|is on the table|is visible|pops up
  opener: "||||||||hey|okay|so|um|and|now|look|oh|sorry|quick question|right|by the way|while you're at it|wait"
  closer: "|||||||||please|for me|then|again|right now"
framed: [naming, earlier, survey, presence, detail, gone, there, unwatch]
naming: >-
  what is this|what is this|what's this|what's this|what is that|what's that|what are these|what is it|what is this thing|what's this thing here|
  what's this object|what is this called|what do you call this|what's the name of this|what would you call one of these|what am I holding|
  what am I holding up|what am I showing you|what's in my hand|what have I got here|what have I got in my hand|what do I have here|
  what do you think this is|do you know what this is|can you tell me what this is|tell me what this is|any idea what this is|guess what this is|
  can you identify this|identify this|name this object|do you recognise this|do you recognize this thing|can you see what I'm holding|
  can you see what this is|can you make out what this is|look at this what is it|take a look and tell me what it is|what does this look like to you|
  what kind of thing is this|what sort of fruit is this|what animal is this|what tool is this|which plant is this|what about this one|and this one|
  how about this|and now what is it|what is it now|what's this a picture of|what is in this photo|what's in this image|what am I looking at|
  I wonder if you know what this is|what's the thing I'm holding|tell me what I've got here|what on earth is this|what might this be|what item is this
earlier: >-
  what did I just show you|what did I show you|what did I show you before|what did I show you earlier|what did I show you a moment ago|what was that|
  what was that thing|what was that thing I showed you|what was I holding|what was I just holding|what was I holding before|what did I hold up|
  what did I just hold up|what did I have in my hand|what was in my hand a second ago|what did you just see|what did you see before|what did you see earlier|
  what was the last thing you saw|what was the last thing I showed you|what was the first thing I showed you|what have I shown you|what have you seen so far|
  do you remember what I showed you|do you remember what I was holding|remind me what I showed you|can you recall what I held up|did you see what that was|
  did you catch what I was holding|what did I just put away|what did I just put down|what did I take away|what was there before|what was on the table earlier|
  what was it that I held up|tell me what I just showed you|which object did I show you|what was in the picture I sent|what was the thing I had out just now|
  what was in front of the camera a minute ago|what just went past|what disappeared|what was here a moment ago
survey: >-
  what do you see|what do you see|what can you see|what can you see now|what are you seeing|what are you looking at|what's in front of you|
  what's in view|what's in the picture|what is on the table|what's on my desk|what's in the room|what is around you|what's behind me|what's there|
  what objects can you see|which things are in view|what things are on the table|tell me what you see|tell me what you can see|tell me what's there|
  describe what you see|describe the scene|describe the room|describe the picture|list everything you can see|name the objects in front of you|
  look around and tell me what's there|have a look around|can you see anything|do you see anything|is there anything on the table|what does your camera show|
  what's on camera|what else can you see|what else is there|what is visible|what have you got in front of you|what's left on the table|what's in sight|
  what can you make out|what do you see from there|say what you see|what does the scene look like|which objects are there|what's lying on the bench
presence: >-
  is {the} {thing} still there|is {the} {thing} there|is {the} {thing} still on the table|is {the} {thing} in view|is {the} {thing} gone|has {the} {thing} gone|
  is {the} {thing} visible|is {the} {thing} in the picture|is {the} {thing} here|is {the} {thing} still in sight|can you see {the} {thing}|can you see a {thing}|
  can you still see {the} {thing}|do you see a {thing}|do you see {the} {thing}|do you see {the} {thing} anywhere|can you spot {the} {thing}|
  can you see any {things}|do you see my {things}|are my {things} on the desk|are the {things} still there|are there any {things} in view|
  is there a {thing} in front of you|is there a {thing} on the table|is there a {thing} in the picture|is there a {thing} behind me|is there a {thing} there|
  is this a {thing}|is that a {thing}|am I holding a {thing}|check whether {the} {thing} is there|tell me if you can see {the} {thing} now|
  have you got {the} {thing} in view|did I leave {the} {thing} on the table|can you see me|is anyone there with me|is someone behind me|is anybody in the room|can you see anyone
detail: >-
  what colour is this|what color is this|what colour is it|what colour is {the} {thing}|what color are these|what colour is my shirt|what does this say|
  what does it say here|what does the label say|what does the sign say|what's written here|what is written on this|what's written on {the} {thing}|
  read this|read this to me|can you read this|read this out|read the label|read what's on the card|what number is this|what's the number on this|
  what's the date on this|what's the title of this book|what brand is this|how many {things} can you see|how many {things} are there on the table|
  how many fingers am I holding up|how many of these are there|count the {things}|what shape is this|what is this made of|what's this used for|
  what am I wearing|what am I doing|how do I look|am I wearing glasses|is this ripe|is this broken|is {the} {thing} empty|does this look clean|
  is the light on in here|is this the right way up|which of these is bigger|where in the picture is {the} {thing}|where do you see {the} {thing}|
  what's next to {the} {thing}|what's on top of {the} {thing}|what is {the} {thing} sitting on|what time does this clock show|what pattern is on this
gone: >-
  {alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|
  {alert} {when} {the} {thing} {gone}|{when} {the} {thing} {gone} {alert}|{when} {the} {thing} {gone} {alert}|watch {the} {thing} and {alert} {when} it {gone}|
  keep an eye on {the} {thing} and {alert} {when} it {gone}|{alert} {when} someone takes {the} {thing}|{alert} {when} anyone moves {the} {thing}|
  {alert} {when} you can't see {the} {thing} any more|{alert} {when} you no longer see {the} {thing}|{alert} {when} you lose sight of {the} {thing}|
  {alert} {when} I take {the} {thing} away|{alert} {when} the {things} are gone|{alert} {when} my {things} disappear|{alert} {when} this {gone}|
  keep an eye on {the} {thing}|watch {the} {thing} for me|guard {the} {thing}|make sure nobody takes {the} {thing}|{alert} should {the} {thing} disappear
there: >-
  {alert} {when} {the} {thing} {comes}|{alert} {when} {the} {thing} {comes}|{alert} {when} a {thing} {comes}|{alert} {when} a {thing} {comes}|
  {when} {the} {thing} {comes} {alert}|{alert} {when} you see a {thing}|{alert} {when} you see {the} {thing}|{alert} {when} you spot a {thing}|
  {when} you see a {thing} {alert}|{alert} {when} you notice any {things}|{alert} {when} someone {comes}|{alert} {when} anybody {comes}|
  {alert} {when} somebody walks in|{alert} {when} you see anyone|{alert} {when} there's a {thing} in the picture|{alert} {when} I hold up a {thing}|
  {alert} {when} someone brings {the} {thing}|watch for a {thing}|watch out for {the} {thing} and {alert}|look out for {the} {thing}|keep an eye out for a {thing}|
  keep a lookout for my {things}|{alert} should a {thing} appear|{alert} {when} you catch sight of {the} {thing}
unwatch: >-
  stop watching|you can stop watching|stop watching {the} {thing}|stop looking for {the} {thing}|you can stop looking|no need to watch any more|
  no need to keep an eye on it|don't bother watching {the} {thing}|you don't have to watch it any more|never mind watching {the} {thing}|
  forget about watching for it|cancel the watch|call off the lookout|you needn't tell me when it's gone|don't tell me when {the} {thing} {gone}|
  quit watching|stop keeping an eye on {the} {thing}|I don't need you to look out for it now|no need to tell me about {the} {thing} any more
other: >-
  this is my {thing}|this is my favourite {thing}|I bought this yesterday|I love this {thing}|look at that|look at this mess|here's my new {thing}|
  that's a nice {thing}|I got this from my sister|this one is broken|this is great|this is ridiculous|that's what this is|I know what this is|
  so that's what it is|I'm holding a {thing}|I'm just putting {the} {thing} away|{the} {thing} is gone|{the} {thing} has gone|{the} {thing} is still there|
  {the} {thing} is on the table|{the} {thing} just arrived|I can see {the} {thing}|I can't see {the} {thing}|I can't find my {things}|I showed it to my mum|
  I showed you that already|I'll show you later|let me show you something|let me get my {thing}|hang on I'm moving {the} {thing}|he asked me what this is|
  she wanted to know what I was holding|I'll tell you when {the} {thing} {gone}|I'll let you know when {the} {thing} {comes}|I was sad when {the} {thing} was gone|
  I'll leave when {the} {thing} {comes}|I'm keeping an eye on {the} {thing}|I see|I see what you mean|do you see what I mean|you see|let me see|let's see|
  we'll see|see you later|do you see the problem|can you see my booking|can you see my account|do you see my order|can you see if there's a table free|
  what do you see in my calendar|what do you see as the main risk|what flights can you see|what's this about|what is this charge on my bill|what's this fee for|
  what is this going to cost|what's this week looking like|what's on this evening|what's on tonight|what is that in euros|what's that in miles|what does that mean|
  what is it going to take|what time is it|what day is it|what is it like in Rome|what was that again|what did you say|what did you just say|what did I just say|
  what did I order|what did I just ask for|what was my last order|what was the price|what was the first option|what did you find|what do you think|what do you mean|
  what do you do|what can you do|what are you doing|what are you|who is this|who am I speaking to|is this the help desk|is this thing on|can you hear me|
  are you there|are you still there|is that right|is that all|is it done|is that a yes|is this a good time|is there a {thing} in stock|do you have a {thing}|
  do you sell {things}|is there a train to York|is there a pharmacy nearby|is there a table for two|is the shop still open|is the offer still on|is my order ready|
  has my parcel shipped|when does my parcel arrive|where is my order|tell me when the train leaves|tell me when the shop opens|tell me when the meeting starts|
  tell me when my flight lands|tell me when it's five o'clock|tell me when you're done|let me know when you've finished|let me know when it's booked|
  let me know if the price drops|let me know if you need anything|tell me if I make a mistake|tell me if I'm wrong|stop me if I go too fast|
  notify me when it's back in stock|email me when it ships|remind me to buy a {thing}|remind me when I get home|wake me when it's seven|
  what colour is a ripe banana|what colours does it come in|how many {things} do I have on order|how many days are there in June|what is a {thing}|
  what does the contract say about pets|read me my messages|read my last email|read that back|describe the plot|add this to my list|add these to my basket|
  order another one of these|buy me one of these|put this on the shopping list|look up this order|how much does this cost|find me a recipe with this|
  search for this|save this|book this one|is this in stock|track this parcel|call this number|pick up the {thing}|put the {thing} in the bin|point at the {thing}|
  move the {thing}|bring me {the} {thing}|take {the} {thing} away|put it down|wave|go home|stop|don't stop|keep going|watch out|stop talking|stop the music|
  how is it going|how far along are you|are you done yet|yes|no|okay|thanks|never mind|what|pardon|sorry|hello|hold on|um|this|that|look|ha ha
