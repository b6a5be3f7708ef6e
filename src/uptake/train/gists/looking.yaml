# Model-written and model-labelled. Bars part the lines, and {names} are filled from fillers.yaml.
naming: >-
  what is this|what is this|what's this|what's this|what is that|what's that|what are these|what is it|
  what is this thing|what's this thing here|what's this object|what is this called|what do you call this|
  what's the name of this|what would you call one of these|what am I holding|what am I holding up|
  what am I showing you|what's in my hand|what have I got here|what have I got in my hand|what do I have here|
  what do you think this is|do you know what this is|can you tell me what this is|tell me what this is|
  any idea what this is|guess what this is|can you identify this|identify this|name this object|
  do you recognise this|do you recognize this thing|can you see what I'm holding|can you see what this is|
  can you make out what this is|look at this what is it|take a look and tell me what it is|
  what does this look like to you|what kind of thing is this|what sort of fruit is this|what animal is this|
  what tool is this|which plant is this|what about this one|and this one|how about this|and now what is it|
  what is it now|what's this a picture of|what is in this photo|what's in this image|what am I looking at|
  I wonder if you know what this is|what's the thing I'm holding|tell me what I've got here|what on earth is this|
  what might this be|what item is this|what's this I've got|what is this I'm holding|what object am I holding|
  which object is this|can you tell what this is|could you name this|could you identify what's in my hand|
  would you know what this is|have you any idea what this might be|have a look at this and tell me what it is|
  check this out what is it|here what's this|look what's this|see this what is it|so what's this one then|
  what's this gadget|what kind of bird is this|what fruit am I holding|what's the word for this|
  help me work out what this is|I don't know what this is can you tell me|what am I pointing at|
  what's this in front of the camera|what have we here|name this for me|what are those
earlier: >-
  what did I just show you|what did I show you|what did I show you before|what did I show you earlier|
  what did I show you a moment ago|what was that|what was that thing|what was that thing I showed you|
  what was I holding|what was I just holding|what was I holding before|what did I hold up|what did I just hold up|
  what did I have in my hand|what was in my hand a second ago|what did you just see|what did you see before|
  what did you see earlier|what was the last thing you saw|what was the last thing I showed you|
  what was the first thing I showed you|what have I shown you|what have you seen so far|
  do you remember what I showed you|do you remember what I was holding|remind me what I showed you|
  can you recall what I held up|did you see what that was|did you catch what I was holding|
  what did I just put away|what did I just put down|what did I take away|what was there before|
  what was on the table earlier|what was it that I held up|tell me what I just showed you|
  which object did I show you|what was in the picture I sent|what was the thing I had out just now|
  what was in front of the camera a minute ago|what just went past|what disappeared|what was here a moment ago|
  what was I showing you|what was I showing you just now|what did I have a second ago|what was the object I had|
  which thing did I hold up before|what was that I held up|can you remember what I had in my hand|
  what did I bring up to the camera|what did I wave at you|what was the previous object|what came before this one|
  what was it I had earlier|name the thing I showed you|what did you see me holding|what were you shown|
  what was there a second ago
survey: >-
  what do you see|what do you see|what can you see|what can you see now|what are you seeing|
  what are you looking at|what's in front of you|what's in view|what's in the picture|what is on the table|
  what's on my desk|what's in the room|what is around you|what's behind me|what's there|what objects can you see|
  which things are in view|what things are on the table|tell me what you see|tell me what you can see|
  tell me what's there|describe what you see|describe the scene|describe the room|describe the picture|
  list everything you can see|name the objects in front of you|look around and tell me what's there|
  have a look around|can you see anything|do you see anything|is there anything on the table|
  what does your camera show|what's on camera|what else can you see|what else is there|what is visible|
  what have you got in front of you|what's left on the table|what's in sight|what can you make out|
  what do you see from there|say what you see|what does the scene look like|which objects are there|
  what's lying on the bench|what do you see right now|what can you see on the table|what do you see around you|
  what can your camera see|what's in your view|what's in your field of view|what's out there|what is in the scene|
  what have we got on the table|what items are there|which items do you see|what's sitting on the desk|
  what things can you see|can you describe what's in front of you|give me a list of what you can see|
  run me through what's there|tell me what's on the table|anything in view
presence: >-
  see if {the} {thing} is there|have a look whether {the} {thing} is around|is {the} {thing} there or not|
  is {the} {thing} still there|is {the} {thing} there|is {the} {thing} still on the table|is {the} {thing} in view|
  is {the} {thing} gone|has {the} {thing} gone|is {the} {thing} visible|is {the} {thing} in the picture|
  is {the} {thing} here|is {the} {thing} still in sight|can you see {the} {thing}|can you see a {thing}|
  can you still see {the} {thing}|do you see a {thing}|do you see {the} {thing}|do you see {the} {thing} anywhere|
  can you spot {the} {thing}|can you see any {things}|do you see my {things}|are my {things} on the desk|
  are the {things} still there|are there any {things} in view|is there a {thing} in front of you|
  is there a {thing} on the table|is there a {thing} in the picture|is there a {thing} behind me|
  is there a {thing} there|is this a {thing}|is that a {thing}|am I holding a {thing}|
  check whether {the} {thing} is there|tell me if you can see {the} {thing} now|have you got {the} {thing} in view|
  did I leave {the} {thing} on the table|can you see me|is anyone there with me|is someone behind me|
  is anybody in the room|can you see anyone|is {the} {thing} anywhere in sight|is {the} {thing} around|
  is {the} {thing} still where it was|is {the} {thing} still in front of you|do you still see {the} {thing}|
  have you spotted {the} {thing}|are you able to see {the} {thing}|can you find {the} {thing} in the picture|
  any sign of {the} {thing}|is there a {thing} anywhere|is there still a {thing} there|
  is there a {thing} among them|has {the} {thing} disappeared|has {the} {thing} come back|is {the} {thing} back|
  does the camera show a {thing}
detail: >-
  what colour is this|what color is this|what colour is it|what colour is {the} {thing}|what color are these|
  what colour is my shirt|what does this say|what does it say here|what does the label say|what does the sign say|
  what's written here|what is written on this|what's written on {the} {thing}|read this|read this to me|
  can you read this|read this out|read the label|read what's on the card|what number is this|
  what's the number on this|what's the date on this|what's the title of this book|what brand is this|
  how many {things} can you see|how many {things} are there on the table|how many fingers am I holding up|
  how many of these are there|count the {things}|what shape is this|what is this made of|what's this used for|
  what am I wearing|what am I doing|how do I look|am I wearing glasses|is this ripe|is this broken|
  is {the} {thing} empty|does this look clean|is the light on in here|is this the right way up|
  which of these is bigger|where in the picture is {the} {thing}|where do you see {the} {thing}|
  what's next to {the} {thing}|what's on top of {the} {thing}|what is {the} {thing} sitting on|
  what time does this clock show|what pattern is on this|which colour is {the} {thing}|tell me the colour of this|
  what's the colour of {the} {thing}|is this red or green|what does this card say|what does this note say|
  can you read what's on this|read me this label|read the text on this|tell me what this says|
  what's printed on this|what word is this|which letter is this|what's the code on this|what price is on this tag|
  how many {things} do you see|how many {things} am I holding|how many things are there|what size does this look|
  is this one open or closed|is this clean or dirty|does this look fresh|what's inside this|what's on my head|
  is {the} {thing} on the left or the right|which way is this arrow pointing|what's the dog in front of you doing
gone: >-
  {alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|
  {alert} {when} {the} {thing} {gone}|{alert} {when} {the} {thing} {gone}|{when} {the} {thing} {gone} {alert}|
  {when} {the} {thing} {gone} {alert}|watch {the} {thing} and {alert} {when} it {gone}|
  keep an eye on {the} {thing} and {alert} {when} it {gone}|{alert} {when} someone takes {the} {thing}|
  {alert} {when} anyone moves {the} {thing}|{alert} {when} you can't see {the} {thing} any more|
  {alert} {when} you no longer see {the} {thing}|{alert} {when} you lose sight of {the} {thing}|
  {alert} {when} I take {the} {thing} away|{alert} {when} the {things} are gone|
  {alert} {when} my {things} disappear|{alert} {when} this {gone}|keep an eye on {the} {thing}|
  watch {the} {thing} for me|guard {the} {thing}|make sure nobody takes {the} {thing}|
  {alert} should {the} {thing} disappear|{alert} {when} {the} {thing} isn't in view|
  {alert} {when} {the} {thing} is not there|{alert} {when} {the} {thing} has left|
  {alert} {when} {the} {thing} drops out of the frame|{alert} {when} somebody removes {the} {thing}|
  {alert} {when} anybody walks off with {the} {thing}|{alert} {when} you stop seeing {the} {thing}|
  keep watch over {the} {thing}|mind {the} {thing} while I'm away|
  look after {the} {thing} and {alert} {when} it {gone}|{alert} {when} everyone has left
there: >-
  {alert} {when} {the} {thing} {comes}|{alert} {when} {the} {thing} {comes}|{alert} {when} a {thing} {comes}|
  {alert} {when} a {thing} {comes}|{when} {the} {thing} {comes} {alert}|{alert} {when} you see a {thing}|
  {alert} {when} you see {the} {thing}|{alert} {when} you spot a {thing}|{when} you see a {thing} {alert}|
  {alert} {when} you notice any {things}|{alert} {when} someone {comes}|{alert} {when} anybody {comes}|
  {alert} {when} somebody walks in|{alert} {when} you see anyone|{alert} {when} there's a {thing} in the picture|
  {alert} {when} I hold up a {thing}|{alert} {when} someone brings {the} {thing}|watch for a {thing}|
  watch out for {the} {thing} and {alert}|look out for {the} {thing}|keep an eye out for a {thing}|
  keep a lookout for my {things}|{alert} should a {thing} appear|{alert} {when} you catch sight of {the} {thing}|
  {alert} {when} {the} {thing} is put back|{alert} {when} a {thing} is placed on the table|
  {alert} {when} you can see {the} {thing} again|{alert} {when} {the} {thing} is in the frame|
  {alert} {when} a {thing} pulls up|{alert} {when} somebody puts a {thing} down|
  {alert} {when} there is someone at the door|be on the lookout for a {thing}|
  wait for {the} {thing} to appear and {alert}|{alert} {when} you find {the} {thing}
unwatch: >-
  stop watching|you can stop watching|stop watching {the} {thing}|stop looking for {the} {thing}|
  you can stop looking|no need to watch any more|no need to keep an eye on it|don't bother watching {the} {thing}|
  you don't have to watch it any more|never mind watching {the} {thing}|forget about watching for it|
  cancel the watch|call off the lookout|you needn't tell me when it's gone|don't tell me when {the} {thing} {gone}|
  quit watching|stop keeping an eye on {the} {thing}|I don't need you to look out for it now|
  no need to tell me about {the} {thing} any more|you can stop keeping watch|that's enough watching|
  no more watching|stop looking out for {the} {thing}|stop monitoring {the} {thing}|
  you needn't watch {the} {thing} now|I no longer need to know about {the} {thing}|
  forget about {the} {thing} don't watch it|drop the lookout
