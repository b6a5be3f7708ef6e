# Model-written. What the blanks in these lessons are filled with.
thing: >-
  cup|mug|bottle|phone|laptop|book|banana|apple|red block|green ball|blue cube|parcel|dog|cat|bag|
  umbrella|car|bike|remote|wallet|teddy bear|pen|hammer|plate|box|yellow cone|chair|van|bird|kettle|
  jacket|screwdriver|package|coffee cup|water bottle|toy|ladder|cup|box|red block|blue ball|bottle|parcel|
  green one|spanner|plate|chair|small cube|basket
things: >-
  keys|scissors|glasses|shoes|books|cups|apples|blocks|cars|pills|bottles|people|cubes|objects
the: >-
  the|the|the|my|that|our
alert: >-
  help me|call me|
  tell me|tell me|let me know|let me know|alert me|warn me|notify me|shout|give me a shout|say something|
  call out|say so|speak up|ping me|can you tell me|could you let me know|I want to know|give me a heads up|
  holler|keep an eye out and tell me|just say|please tell me|I'd like to be told
when: >-
  when|when|if|if|as soon as|once|the moment|whenever|the second
gone: >-
  is gone|is gone|disappears|goes|goes away|has gone|vanishes|leaves|is taken|gets taken away|is removed|
  is missing|goes missing|is no longer there|isn't there any more|is out of sight|is out of view|
  leaves the picture|gets moved|is not on the table anymore|walks off|drives away|is picked up
comes: >-
  appears|appears|arrives|comes|comes back|shows up|turns up|is back|is there|is here|comes into view|
  is in sight|gets here|comes in|is delivered|returns|reappears|enters the room|is on the table|is visible|
  pops up
opener: >-
  hey|okay|so|um|and|now|oh|sorry|right|robot|please|alright|just|ah|actually|hey robot|by the way|
  uh|well|listen
closer: >-
  please|now|right now|thanks|then|for me|robot|for a second|will you|for now|a moment
place: >-
  table|shelf|door|kitchen|bin|tray|corner|window|left|charger|desk|hall
alarm: >-
  no|whoa|wait|no no|oh no|oh my god|careful|hey hey|quick|okay okay|stop
called: >-
  Mum|Dad|honey|darling|kids|Sam|Priya|John|Maria|Tom|guys|mate|Grandma|Lucy|Ahmed|babe|Chen|
  sweetheart
