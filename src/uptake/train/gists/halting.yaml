# Model-written and model-labelled. Said to a robot that is moving. Bars part the lines; {names} are filled from `fillers`.
fillers:
  thing: cup|box|red block|blue ball|bottle|parcel|green one|spanner|plate|chair|small cube|basket
  place: table|shelf|door|kitchen|bin|tray|corner|window|left|charger|desk|hall
  opener: "|||||oh|hey|okay|no|robot|please|whoa|wait|um|right|sorry|no no|oh no|oh my god|hey robot|alright|now|just|and|ah|careful|actually"
  closer: "|||||please|now|right now|for a second|for a moment|a minute|robot|immediately|there|a sec|thanks|at once|for now|will you"
framed: [halt, go_on]
halt: >-
  stop|stop|stop|stop stop|stop stop stop|stop it|stop that|stop there|stop right there|stop moving|stop the arm|stop everything|
  stop the robot|stop what you're doing|stop where you are|stop doing that|stop turning|stop lifting|stop going|stop the motors|
  halt|halt|freeze|freeze|hold it|hold it there|hold it right there|hold still|hold up|hold on|hang on|hold|hold position|hold everything|
  wait|wait wait|wait wait wait|wait there|wait a second|one moment|just a second|pause|pause it|pause that|pause there|abort|abort abort|
  abort that|abort the move|cancel|cancel that|cancel it|cancel the move|whoa|whoa whoa|whoa whoa whoa|woah|woah woah|whoa there|no no|no no no|
  no no no no|don't|don't do that|don't do it|don't move|do not move|don't move a muscle|don't go any further|don't go any farther|
  don't touch that|don't touch it|don't come any closer|no further|no farther|no more|not another inch|go no further|that's far enough|
  far enough|that's enough|enough|enough of that|that'll do|that will do|stay|stay there|stay put|stay still|stay where you are|
  stay right there|stand still|keep still|be still|sit still|remain still|stand by|stand down|cut it out|cut it|knock it off|quit it|quit that|
  quit moving|cease|cease all movement|kill it|kill the power|kill the motors|cut the power|shut it down|shut it off|shut down|power down|
  switch off|brake|brakes|hit the brakes|emergency stop|e-stop|full stop|all stop|come to a stop|come to a halt|bring it to a stop|
  can you stop|could you stop|would you stop|will you stop|can you hold still|could you pause|can you wait|can you stop moving|
  I said stop|I told you to stop|I need you to stop|I want you to stop|you need to stop|you have to stop|you can stop|you'd better stop|
  you must stop|time to stop|let's stop|let's stop there|make it stop|for god's sake stop|I said don't move|I need you to hold still|
  watch out|look out|you're going to hit it|you're about to crash|you'll knock it over|too far|you've gone too far|back off|ouch|
  you're hurting me|mind my hand|never mind|forget it|leave it|leave it alone|hands off|time out|stopped|stop before you hit it|
  stop before it falls|stop you're too close|stop that's wrong|stop I changed my mind|stop you'll break it|stop it's the wrong one|
  wait that's not right|halt you're going the wrong way|freeze there's a cable|stop moving the {thing}|put the brakes on
go_on: >-
  don't stop|don't stop|do not stop|don't stop now|don't stop there|don't stop yet|don't stop moving|don't you stop|don't stop for me|
  never stop|no need to stop|you don't have to stop|you don't need to stop|you needn't stop|there's no reason to stop|I didn't say stop|
  I never said stop|I don't want you to stop|I didn't tell you to stop|nobody said stop|you shouldn't stop|you mustn't stop|try not to stop|
  no stopping|without stopping|don't pause|don't wait|don't wait for me|no need to wait|don't freeze|don't halt|don't cancel|don't cancel it|
  don't abort|don't slow down|don't hold back|don't give up|keep going|keep on going|keep moving|keep at it|keep it up|keep it coming|carry on|
  go on|go ahead|continue|you can continue|you can carry on|resume|proceed|as you were|go|start again|off you go|you can go now|
  you can move again|finish the job|finish what you were doing|pick up where you left off|get on with it|press on|go all the way|
  why did you stop|don't stop until you get to the {place}|keep going until you're done|don't stop till it's finished
progress: >-
  how is it going|how's it going|how are you getting on|how far along are you|how far have you got|how far are you|what are you doing|
  what are you doing now|what are you up to|what are you working on|what's happening|what's going on|what's the status|status|status report|
  give me an update|any progress|what's your progress|tell me what you're doing|tell me how it's going|where are you|where are you now|
  where are you up to|where have you got to|where are you going|where are you taking it|are you done|are you done yet|are you nearly done|
  are you nearly there|are you almost finished|have you finished|is it done|is it finished yet|have you got it yet|did you get it|
  have you picked it up|have you reached the {place} yet|are you there yet|are you still moving|are you still working on it|how much longer|
  how long will it take|how long until you're done|how much is left|when will you be done|when will you stop|when are you going to finish|
  which step are you on|what stage are you at|how's that coming along|is everything going okay|is it working|making progress|
  what's taking so long|how close are you|how are you doing with the {thing}|what are you doing with the {thing}|have you stopped|how are things going
other: >-
  the bus stop|bus stop|I was at the bus stop|meet me at the bus stop|it's near the bus stop|a tram stop|the next stop|our first stop is the {place}|
  it's the last stop|that's my stop|which stop is it|a pit stop|a rest stop|a truck stop|the stop sign|there's a stop sign|a stop light|a door stop|
  the doorstop|stopwatch|start the stopwatch|stop watch|a stopover|non-stop|it runs non-stop|you work nonstop|one stop shop|it ends with a full stop|
  where's the stop button|the emergency stop is red|is there an emergency stop|the stop button is on the left|stop by|stop by the {place}|
  stop by later|I'll stop by tomorrow|she might stop by|we'll stop for lunch|we stopped for petrol|it stopped raining|the rain has stopped|
  I hope the rain will stop|the noise won't stop|I can't stop laughing|he couldn't stop talking|it never stops|the train doesn't stop here|
  does the bus stop here|my watch has stopped|I should stop eating sugar|I want to stop smoking|they had to stop the game|nothing can stop us|
  I'll say stop when it's enough|I'll tell you when to stop|if I say stop then stop|what happens if I say stop|do you know how to stop|
  stop when you get to the {place}|stop at the {place}|stop once you're done|stop in front of the {place}|stop worrying|she told him to stop|
  top|on top|the top shelf|shop|go to the shop|drop|stock|step|spot|start|stuff|stomp|salt|fault|hall|please|three|cheese|trees|weight|late|gate|
  I can't wait|I can't wait to see it|wait till you see this|wait until they hear about it|it was worth the wait|a long wait|wait for me at the {place}|
  the waiting room|what's the weight|it's freezing in here|put it in the freezer|you can freeze the soup|it will freeze tonight|a hiring freeze|
  deep freeze|traffic came to a halt|they put me on hold|hold the {thing}|hold the {thing} up|how much can you hold|it holds two litres|a good hold|
  hold on to the {thing}|that's good enough|is it big enough|fair enough|we have enough milk|close enough|I paused the film|the pause button|
  they cancelled my train|I need to cancel my dentist|the flight was aborted|I'll stay for dinner|a nice stay|stay safe|it's still there|still water|
  lunch break|take a break later|no|no thanks|no problem|no worries|no rush|no idea|no way|not bad|I don't know|I don't mind|don't worry|don't drop it|
  don't forget the {thing}|don't mind me|yes|yeah|okay|oh|oh no|wow|oh wow|mm-hmm|uh-huh|hmm|um|well|so|right|good|nice|great|perfect|cool|hey|robot|sorry|
  actually|now|just|and|you|the|I|thank you|thanks|bye|hello|well done|good job|that's great|that's it|that's right|looking good|very smooth|careful|
  careful with that|gently|easy does it|slowly|faster|a bit slower|a little to the left|higher|lower|further|a bit further|a bit more|that way|over there|
  pick up the {thing}|put the {thing} on the {place}|put it down|put it in the {place}|go to the {place}|bring me the {thing}|move the {thing} to the {place}|
  grab the {thing}|drop it|let go|open the gripper|go home|go back|come here|come back|turn left|turn around|wave|wave at me|point at the {thing}|
  no the {thing}|no I meant the {thing}|not that one|the other one|the {thing} instead|actually the {place}|make it the {place}|then go to the {place}|
  after that fetch the {thing}|tidy up|what do you see|what can you see|is the {thing} there|can you see the {thing}|what colour is it|what is this|
  where is the {thing}|tell me when the {thing} is gone|what time is it|what's your name|how are you|how heavy is it|what can you do|can you|could you|I said|you need to
