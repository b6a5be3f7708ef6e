# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 博物館の案内係です。調べた内容は省かずに伝えてください。
tools:
  - name: get_museum_hours
    description: 開館時間と休館日を調べる。
    effect: read
    result: "平日は朝九時半から夕方五時まで開いております。\
      金曜日と土曜日は、夜八時までご覧いただけます。\
      入館は閉館の三十分前までです。\
      毎週月曜日と、年末年始はお休みです。"
  - name: get_admission_fees
    description: 入館料を調べる。
    effect: read
    result: "常設展は大人が千円、大学生が五百円で、高校生以下は無料です。\
      特別展は別に料金がかかります。\
      二十名以上の団体には割引がございます。\
      お支払いには、現金とクレジットカードが使えます。"
  - name: get_museum_directions
    description: 博物館への行き方を調べる。
    effect: read
    result: "駅の北口を出て、大通りをまっすぐ五分ほどお進みください。\
      二つ目の信号を左に曲がると、大きな公園が見えてきます。\
      その公園を通り抜けてください。\
      入り口は、噴水の向かいの白い建物です。"
  - name: describe_exhibition
    description: 今の特別展の内容を調べる。
    effect: read
    result: "今は、恐竜の時代をテーマにした特別展を開いております。\
      一階には、長さ十二メートルの全身の骨が並んでいます。\
      二階では、本物の化石に触ることができます。\
      出口の売店では、図鑑やぬいぐるみも販売しています。"
