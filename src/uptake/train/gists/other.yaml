# Model-written and model-labelled. Bars part the lines, and {names} are filled from fillers.yaml.
other: >-
  we could stop|we could stop for a drink|we might stop on the way|they should stop|he said he would stop|it would stop|
  we can stop by|I might stop|did it stop|she wouldn't wait|we could wait and see|they had to pause|people should stop and think|
  you are heading the right way|that's the wrong colour for this room|it's close to the {place}|you're going fast|
  the bus stop|bus stop|I was at the bus stop|meet me at the bus stop|it's near the bus stop|a tram stop|
  the next stop|our first stop is the {place}|it's the last stop|that's my stop|which stop is it|a pit stop|
  a rest stop|a truck stop|the stop sign|there's a stop sign|a stop light|a door stop|the doorstop|stopwatch|
  start the stopwatch|stop watch|a stopover|non-stop|it runs non-stop|you work nonstop|one stop shop|
  it ends with a full stop|where's the stop button|the emergency stop is red|is there an emergency stop|
  the stop button is on the left|stop by|stop by the {place}|stop by later|I'll stop by tomorrow|
  she might stop by|we'll stop for lunch|we stopped for petrol|it stopped raining|the rain has stopped|
  I hope the rain will stop|the noise won't stop|I can't stop laughing|he couldn't stop talking|it never stops|
  the train doesn't stop here|does the bus stop here|my watch has stopped|I should stop eating sugar|
  I want to stop smoking|they had to stop the game|nothing can stop us|I'll say stop when it's enough|
  I'll tell you when to stop|if I say stop then stop|what happens if I say stop|do you know how to stop|
  stop worrying|she told him to stop|top|on top|the top shelf|shop|drop|stock|step|spot|start|stuff|stomp|
  salt|fault|hall|please|three|cheese|trees|weight|late|gate|I can't wait|I can't wait to see it|
  wait till you see this|wait until they hear about it|it was worth the wait|a long wait|the waiting room|
  what's the weight|it's freezing in here|you can freeze the soup|it will freeze tonight|a hiring freeze|
  deep freeze|traffic came to a halt|they put me on hold|how much can you hold|it holds two litres|a good hold|
  that's good enough|is it big enough|fair enough|we have enough milk|close enough|I paused the film|
  the pause button|they cancelled my train|I need to cancel my dentist|the flight was aborted|
  I'll stay for dinner|a nice stay|stay safe|it's still there|still water|lunch break|take a break later|no|
  no thanks|no problem|no worries|no rush|no idea|no way|not bad|I don't know|I don't mind|don't worry|
  don't mind me|yes|yeah|okay|oh|oh no|wow|oh wow|mm-hmm|uh-huh|hmm|um|well|so|right|good|nice|great|
  perfect|cool|hey|robot|sorry|actually|now|just|and|you|the|I|thank you|thanks|bye|hello|well done|
  good job|that's great|that's it|that's right|looking good|very smooth|careful|careful with that|
  easy does it|what time is it|what's your name|how are you|how heavy is it|what can you do|can you|could you|
  I said|you need to|this is my {thing}|this is my favourite {thing}|I bought this yesterday|I love this {thing}|
  look at that|look at this mess|here's my new {thing}|that's a nice {thing}|I got this from my sister|
  this one is broken|this is great|this is ridiculous|that's what this is|I know what this is|
  so that's what it is|I'm holding a {thing}|I'm just putting {the} {thing} away|{the} {thing} is gone|
  {the} {thing} has gone|{the} {thing} is still there|{the} {thing} is on the table|{the} {thing} just arrived|
  I can see {the} {thing}|I can't see {the} {thing}|I can't find my {things}|I showed it to my mum|
  I showed you that already|I'll show you later|let me show you something|let me get my {thing}|
  he asked me what this is|she wanted to know what I was holding|I'll tell you when {the} {thing} {gone}|
  I'll let you know when {the} {thing} {comes}|I was sad when {the} {thing} was gone|
  I'll leave when {the} {thing} {comes}|I'm keeping an eye on {the} {thing}|I see|I see what you mean|
  do you see what I mean|you see|let me see|let's see|we'll see|see you later|do you see the problem|
  can you see my booking|can you see my account|do you see my order|can you see if there's a table free|
  what do you see in my calendar|what do you see as the main risk|what flights can you see|what's this about|
  what is this charge on my bill|what's this fee for|what is this going to cost|what's this week looking like|
  what's on this evening|what's on tonight|what is that in euros|what's that in miles|what does that mean|
  what is it going to take|what day is it|what is it like in Rome|what was that again|what did you say|
  what did you just say|what did I just say|what did I order|what did I just ask for|what was my last order|
  what was the price|what was the first option|what did you find|what do you think|what do you mean|
  what do you do|what are you|who is this|who am I speaking to|is this the help desk|is this thing on|
  can you hear me|are you there|are you still there|is that right|is that all|is that a yes|is this a good time|
  is there a {thing} in stock|do you have a {thing}|do you sell {things}|is there a train to York|
  is there a pharmacy nearby|is there a table for two|is the shop still open|is the offer still on|
  is my order ready|has my parcel shipped|when does my parcel arrive|where is my order|
  tell me when the train leaves|tell me when the shop opens|tell me when the meeting starts|
  tell me when my flight lands|tell me when it's five o'clock|tell me when you're done|
  let me know when you've finished|let me know when it's booked|let me know if the price drops|
  let me know if you need anything|tell me if I make a mistake|tell me if I'm wrong|stop me if I go too fast|
  notify me when it's back in stock|email me when it ships|remind me to buy a {thing}|remind me when I get home|
  wake me when it's seven|what colour is a ripe banana|what colours does it come in|
  how many {things} do I have on order|how many days are there in June|what is a {thing}|
  what does the contract say about pets|read me my messages|read my last email|read that back|describe the plot|
  add this to my list|add these to my basket|order another one of these|buy me one of these|
  put this on the shopping list|look up this order|how much does this cost|find me a recipe with this|
  search for this|save this|book this one|is this in stock|track this parcel|call this number|stop talking|
  stop the music|what|pardon|this|that|look|ha ha|we got off at the wrong stop|it's two stops from here|
  the school is by the stop|a bus stop bench|my brother works at a truck stop|she pulled out all the stops|
  the buck stops here|we'll make a quick stop|a short stop in Leeds|a stopgap|a backstop|
  they stop serving at nine|shops stop selling it in May|the clocks stop at midnight|I must stop at the bank|
  we can stop for coffee later|you should stop by sometime|I can't stop thinking about it|
  the baby wouldn't stop crying|people never stop talking|stop is a short word|how do you spell stop|
  the sign said stop|and then he yelled stop|talks ground to a halt|the pipes might freeze|brain freeze|
  after a short pause she left|it can wait until Monday|dinner can wait|I hate to wait|hold on tight kids|
  hold that thought|that's enough sugar for me|I've had enough coffee|enough about me|I'm good thanks|
  thanks for watching|subscribe|hmm okay|okay good|oh nice|go team|I wonder what this is|
  I wonder where {the} {thing} went|now what did I do with {the} {thing}
