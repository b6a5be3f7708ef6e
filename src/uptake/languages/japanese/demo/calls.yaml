title: 温泉宿の予約窓口のデモ
note: お客さん役は合成音声（OpenJTalk）で、宿はすべて架空のものです。
agent: inn_desk.py
voice: mei-low
scenes:
  - name: correction
    shows: 言い直し：書き込みは少し保留されるので、箱根は予約されません。
    opening: [金曜日に箱根の宿を予約してください。, 0.7, あ、箱根じゃなくて熱海で。]
  - name: aizuchi
    shows: 相づち：「はい」や「なるほど」が入っても、エージェントは話し続けます。
    opening: [あさって草津に行きたいんですけど、, 0.6, 空いてる宿はありますか？]
    over_the_answer: [2.0, はい。, 2.0, なるほど。]
  - name: refusal
    shows: 取り下げ：「やっぱりいいです」は断りなので、何も予約しません。
    opening: [土曜日に別府の宿を予約してください。, 0.7, あ、やっぱりいいです。]
  - name: side-talk
    shows: 横の人への発言：家族に話しかけた言葉には反応しません。
    opening: [明日、熱海で空いている宿を教えてください。]
    after_the_answer: [0.5, ねえお母さん、箱根の宿も予約しておいてくれる？]
switching:
  - name: english-to-japanese
    shows: "A change of language: the booking that waits for its day is finished in Japanese."
    opening: ["Please book me a flight to Milan."]
    after_the_answer: [0.5, すみません、ここからは日本語でお願いします。金曜日です。]
