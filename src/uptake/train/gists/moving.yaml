# Model-written and model-labelled. Bars part the lines, and {names} are filled from fillers.yaml.
halt: >-
  wait, not that way|wait, that isn't it|stop, you're too near the {thing}|hold on, the {thing} is in the way|
  stop, there's someone behind you|whoa, mind the {thing}|stop, you are about to hit the {place}|hang on, something's wrong|
  stop so I can get by|stop and let me look|stop while I move the {thing}|freeze, you've caught a cable|
  stop|stop|stop|stop stop|stop stop stop|stop it|stop that|stop there|stop right there|stop moving|
  stop the arm|stop everything|stop the robot|stop what you're doing|stop where you are|stop doing that|
  stop turning|stop lifting|stop going|stop the motors|halt|halt|freeze|freeze|hold it|hold it there|
  hold it right there|hold still|hold up|hold on|hang on|hold|hold position|hold everything|wait|wait wait|
  wait wait wait|wait there|wait a second|one moment|just a second|pause|pause it|pause that|pause there|
  abort|abort abort|abort that|abort the move|cancel|cancel that|cancel it|cancel the move|whoa|whoa whoa|
  whoa whoa whoa|woah|woah woah|whoa there|no no|no no no|no no no no|don't|don't do that|don't do it|
  don't move|do not move|don't move a muscle|don't go any further|don't go any farther|don't touch that|
  don't touch it|don't come any closer|no further|no farther|no more|not another inch|go no further|
  that's far enough|far enough|that's enough|enough|enough of that|that'll do|that will do|stay|stay there|
  stay put|stay still|stay where you are|stay right there|stand still|keep still|be still|sit still|
  remain still|stand by|stand down|cut it out|cut it|knock it off|quit it|quit that|quit moving|cease|
  cease all movement|kill it|kill the power|kill the motors|cut the power|shut it down|shut it off|shut down|
  power down|switch off|brake|brakes|hit the brakes|emergency stop|e-stop|full stop|all stop|come to a stop|
  come to a halt|bring it to a stop|can you stop|could you stop|would you stop|will you stop|can you hold still|
  could you pause|can you wait|can you stop moving|I said stop|I told you to stop|I need you to stop|
  I want you to stop|you need to stop|you have to stop|you can stop|you'd better stop|you must stop|
  time to stop|let's stop|let's stop there|make it stop|for god's sake stop|I said don't move|
  I need you to hold still|watch out|look out|you're going to hit it|you're about to crash|you'll knock it over|
  too far|you've gone too far|back off|ouch|you're hurting me|mind my hand|never mind|forget it|leave it|
  leave it alone|hands off|time out|stopped|stop before you hit it|stop before it falls|stop you're too close|
  stop that's wrong|stop I changed my mind|stop you'll break it|stop it's the wrong one|wait that's not right|
  halt you're going the wrong way|freeze there's a cable|stop moving the {thing}|put the brakes on|stop now|
  stop immediately|please stop|just stop|will you please stop|could you please stop moving|I'd like you to stop|
  stop I said|stop this instant|stop at once|stop dead|stop the machine|stop the movement|stop driving|
  stop pushing|stop squeezing|stop reaching|would you mind stopping|halt the arm|halt everything|
  freeze right there|freeze the arm|pause the motion|pause for now|hit pause|take a pause|hold it hold it|
  hold fire|hold your horses|hold that pose|hold your position|hold steady|hold off|wait up|wait right there|
  wait don't|hang on don't move|stand where you are|stay like that|stay exactly there|don't budge|
  don't go there|don't go that way|don't you dare|don't go on|don't continue|do not proceed|
  do not go any closer|don't lift that|no don't|not so far|that's close enough|that's plenty|
  that's as far as you go|abandon that|scrap that|call it off|belay that|desist|give it a rest|pack it in|
  cut that out|cut the motors|turn off the motors|disengage|emergency|danger stop|easy easy stop|ow ow ow|
  stopp|stap|stoop|holt|stop stop stop stop
go_on: >-
  resume moving|resume the job|you may go on|right, continue|press on with it|okay to proceed|
  don't stop|don't stop|do not stop|don't stop now|don't stop there|don't stop yet|don't stop moving|
  don't you stop|don't stop for me|never stop|no need to stop|you don't have to stop|you don't need to stop|
  you needn't stop|there's no reason to stop|I didn't say stop|I never said stop|I don't want you to stop|
  I didn't tell you to stop|nobody said stop|you shouldn't stop|you mustn't stop|try not to stop|no stopping|
  without stopping|don't pause|don't wait|don't wait for me|no need to wait|don't freeze|don't halt|
  don't cancel|don't cancel it|don't abort|don't slow down|don't hold back|don't give up|keep going|
  keep on going|keep moving|keep at it|keep it up|keep it coming|carry on|go on|go ahead|continue|
  you can continue|you can carry on|resume|proceed|as you were|go|start again|off you go|you can go now|
  you can move again|finish the job|finish what you were doing|pick up where you left off|get on with it|
  press on|go all the way|why did you stop|don't stop until you get to the {place}|keep going until you're done|
  don't stop till it's finished|please don't stop|don't stop please|don't stop just yet|don't stop on my account|
  whatever you do don't stop|don't even think about stopping|I'm not asking you to stop|
  I wasn't telling you to stop|that wasn't a stop|I didn't mean stop|you were not supposed to stop|
  it's too early to stop|no reason to pause|you don't have to wait|there's no need to hold still|do not pause|
  do not halt|don't hold on|don't hang about|don't quit now|all clear go on|it's safe now carry on|
  continue where you left off|keep working|keep driving|keep doing that|go on then|get going again|back to work|
  unfreeze|unpause|finish it|finish up|see it through|onwards
progress: >-
  how is it going|how's it going|how are you getting on|how far along are you|how far have you got|
  how far are you|what are you doing|what are you doing now|what are you up to|what are you working on|
  what's happening|what's going on|what's the status|status|status report|give me an update|any progress|
  what's your progress|tell me what you're doing|tell me how it's going|where are you|where are you now|
  where are you up to|where have you got to|where are you going|where are you taking it|are you done|
  are you done yet|are you nearly done|are you nearly there|are you almost finished|have you finished|is it done|
  is it finished yet|have you got it yet|did you get it|have you picked it up|have you reached the {place} yet|
  are you there yet|are you still moving|are you still working on it|how much longer|how long will it take|
  how long until you're done|how much is left|when will you be done|when will you stop|
  when are you going to finish|which step are you on|what stage are you at|how's that coming along|
  is everything going okay|is it working|making progress|what's taking so long|how close are you|
  how are you doing with the {thing}|what are you doing with the {thing}|have you stopped|how are things going|
  how are we doing|how's the job going|how's it coming|how's that going|how is the {thing} coming along|
  where are we at|where are you at with that|what's the progress|can I have a progress report|what's your status|
  what are you busy with|what are you doing at the moment|what's the arm doing|what are you carrying it for|
  which part are you doing now|what step is this|what comes next|nearly finished|nearly there yet|all done|
  finished yet|will you be long|is it going to take long|how long do you need|how much more is there to do|
  are you halfway|have you put it down yet|have you got hold of it|are you on your way|did you manage|
  how did it go|any luck|still going
move: >-
  no, the {thing}|no, the {place}|know the {thing}|sorry, I mean the {thing}|not that, the {thing}|no, take the {thing}|
  mow the lawn|vacuum the {place}|sweep the {place}|water the plants|paint the wall|dig here|scan the {place}|patrol the {place}|
  deliver this to the {place}|inspect the {thing}|pour the water|stir the pot|load the {thing}|unload it|land|take off|hover there|
  faster|a bit slower|a little to the left|higher|lower|further|a bit further|a bit more|that way|over there|
  pick up the {thing}|put the {thing} on the {place}|put it down|put it in the {place}|go to the {place}|
  bring me the {thing}|move the {thing} to the {place}|grab the {thing}|drop it|let go|open the gripper|go home|
  go back|come here|come back|turn left|turn around|wave|wave at me|point at the {thing}|no the {thing}|
  no I meant the {thing}|not that one|the other one|the {thing} instead|actually the {place}|make it the {place}|
  then go to the {place}|after that fetch the {thing}|tidy up|stop when you get to the {place}|
  stop at the {place}|stop once you're done|stop in front of the {place}|hold the {thing}|hold the {thing} up|
  hold on to the {thing}|wait for me at the {place}|put it in the freezer|go to the shop|don't drop it|
  don't forget the {thing}|slowly|gently|drive to the {place}|head over to the {place}|roll to the {place}|
  walk to the {place}|fly to the {place}|make your way to the {place}|follow me|come closer|back up a bit|
  move forward two metres|reverse one metre|turn right|turn ninety degrees|spin round|look left|look at me|
  raise your arm|lower the arm|lift the {thing}|lift it up|fetch the {thing}|get me the {thing}|
  hand me the {thing}|pass me the {thing}|take the {thing}|take the {thing} to the {place}|
  carry it to the {place}|place the {thing} by the {place}|set it down|set the {thing} down on the {place}|
  drop the {thing} in the {place}|throw the {thing} away|stack the {thing} on the {thing}|push the {thing} aside|
  slide the {thing} over|stick the {thing} in the {place}|pop it on the {place}|release it|close the gripper|
  open the {place}|reach for the {thing}|show me the {thing}|touch the {thing}|return to your dock|
  go back to the start|go to your home position|park yourself|clear the {place}|clean the {place}|
  sort the blocks|wipe the {place}|give me a wave|do a little dance|sit down|stand up|
  can you pick up the {thing}|could you move the {thing} to the {place}|I'd like the {thing} in the {place}|
  I want you to go to the {place}|the {thing} goes in the {place}|would you grab the {thing}|now do the {thing}|
  and then the {thing}|when you're done put it on the {place}|put it in the {place} instead|
  change of plan take it to the {place}|not the {place} the {place}|do it again|try again
