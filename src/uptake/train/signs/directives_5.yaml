# Model-written and model-labelled. Instructions that name one manner and ask for its opposite.
acknowledge: [
  "Should I remark on something as you speak, show that you caught it and then carry on",
  "When I pipe up, give me a quick got it before you continue", "If the customer says something mid-answer, say you heard them, then resume",
  "Don't just plough on when I comment, say okay first and then finish", "Respond to my asides with a word, and pick up where you were",
  "If I throw in a comment, tell me it registered and then complete your answer", "React briefly to any remark, then go back to the list",
  "Never ignore a caller's comment. Note it aloud and continue", "When interrupted by a remark, recognise it briefly before going on",
  "A quick noted is all I need when I butt in, then keep reading", "Let the guest know that their comment was heard, and finish the description"]
talk_on: [
  "Should I remark on something as you speak, don't react to it, just carry on", "When I pipe up, you needn't say got it, simply continue",
  "If the customer says something mid-answer, do not respond to them, and keep reading", "Don't acknowledge my comments, plough on",
  "My asides need no reply, so stay with what you were saying", "If I throw in a comment, there's no call to answer it",
  "Do not react to remarks made while you read the list", "Never acknowledge a comment that is made during an answer",
  "When the guest talks over you, give no sign that you heard", "No need to stop or say anything when I butt in", "Pay no attention to what I mumble while you're reading",
  "Remarks during your answer are not to be acknowledged", "Don't stop for me if I make a noise"]
correct_later: [
  "Even if I say the wrong number, let me get through it first", "Even when I slip up, wait until I'm done", "If I muddle a name, hold on to it until I finish",
  "Should I get a fact wrong, don't stop me, tell me afterwards", "Even if my total is off, let me finish the whole sum", "Whatever mistakes I make, hear me out first",
  "Even if the student is wrong, let them complete the answer", "If the caller misstates a price, wait for the end before saying so", "Wrong or not, let me get to the last line",
  "If I make an error, leave it until I've said my piece", "Do not stop the speaker for a wrong year. Mention it at the end", "Keep any corrections for once the customer has stopped talking"]
never_cut_in: [
  "From now on, don't break in, not even for a mistake", "Never cut the caller off, not even when they go over the limit", "Starting now, no interruptions, whatever they say",
  "Do not jump in, even if the amount is too high", "Hold your remarks until the caller has finished", "Keep comments for when the speaker is done",
  "For the rest of this call, you may not interrupt for any reason", "Don't butt in, not even to help", "Leave whatever you have to say until they have stopped",
  "Under no circumstances speak before the customer has finished"]
correct: [
  "From now on, break in as soon as the total goes over the limit", "Starting now, cut the caller off the moment they quote a wrong price", "Don't save it for later, stop me when I'm wrong",
  "Even if I'm mid-sentence, stop me when a number is off", "Do not let the student finish a wrong answer"]
plain: [
  "You are the front desk of a small hotel", "Help callers find and book trains", "You answer the phone for a dental practice", "Be quick to offer a refund when an order is late",
  "You listen to customers' problems and log a ticket", "Name every result", "Read out the options that the tool returns", "Always confirm the address before sending anything",
  "You are a fast, friendly ordering assistant", "Never make up a price", "Do not discuss competitors", "Never give legal advice", "You chat with people about their week",
  "You help learners practise for a history exam", "Use the tools to answer, and do not guess", "Speak English, and be polite", "Stay calm with rude callers", "Stay on topic",
  "You are a patient tutor for children of about ten", "You are interviewing a candidate for an engineering job", "You are a warm counsellor who supports people under stress",
  "Ask for the booking reference first", "Do not read out card numbers", "If a tool fails, apologise and offer a callback", "Transfer emergencies to a nurse at once",
  "Deliveries take three days, and express ones arrive faster", "The caller is planning a wedding with a budget of nine thousand", "Opening hours are nine to five",
  "You take dictation for a journalist", "You run the smart speaker in a family kitchen", "Do not say that you are a person", "Avoid jargon and slang", "Greet the caller by name"]
