# Model-written and model-labelled.
- subject: reminders, timers and notes
  tools:
    add_reminder:
      about: [Remind the user of something., リマインダーを登録します。]
      effect: write
      takes:
        task: [string, What to be reminded of, 用件]
        date?: [date, Day, 日付]
        time?: [time, Time, 時刻]
    start_timer:
      about: [Start a countdown., タイマーを開始します。]
      effect: write
      takes:
        seconds: [integer, Length in seconds, 長さ（秒）]
        label?: [string, Name of the timer, タイマーの名前]
    set_alarm:
      about: [Set a wake-up alarm., 目覚ましのアラームをセットします。]
      effect: write
      takes:
        time: [time, When it rings, 鳴らす時刻]
        repeat?: [{daily: 毎日, weekdays: 平日, weekends: 週末}, How it repeats, 繰り返し]
        snooze?: [boolean, Allow snoozing, スヌーズの有無]
    stop_timer:
      about: [Cancel the running timer., 動作中のタイマーを止めます。]
      effect: write
      takes: {}
    save_note:
      about: [Save a note., メモを保存します。]
      effect: write
      takes:
        content: [string, Text of the note, メモの内容]
        title?: [string, Heading, タイトル]
    find_notes:
      about: [Search saved notes., 保存したメモを検索します。]
      effect: read
      takes:
        query: [string, Words to look for, 検索語]
  requests:
    - [明日の朝8時にゴミを出すってリマインドして。, {add_reminder: {task: ゴミを出す, date: 2026-05-21, time: '08:00'}}]
    - [牛乳を買うの忘れそうだから、夕方6時に教えて, {add_reminder: {task: 牛乳を買う, time: '18:00'}}]
    - [締め切りが31日なので、28日に自動車税の支払いと通知してください。, {add_reminder: {task: 自動車税の支払い, date: 2026-05-28}}]
    - [リマインダー、クリーニングの受け取り。, {add_reminder: {task: クリーニングの受け取り}}]
    - [3分計って。, {start_timer: {seconds: 180}}]
    - [パスタっていう名前で7分半のタイマーお願い, {start_timer: {seconds: 450, label: パスタ}}]
    - [えー、四十五秒、カウントダウンしてもらえますか。, {start_timer: {seconds: 45}}]
    - [200度のオーブンに入れたから、1時間たったら鳴らして。, {start_timer: {seconds: 3600}}]
    - [6時半に起こして。, {set_alarm: {time: '06:30'}}]
    - [月曜から金曜まで朝7時に目覚ましをかけてください、スヌーズ付きで。, {set_alarm: {time: '07:00', repeat: weekdays, snooze: true}}]
    - [スヌーズはいらない、毎朝5時50分にアラーム, {set_alarm: {time: '05:50', repeat: daily, snooze: false}}]
    - [もうゆで上がったからタイマー切っていいよ。, {stop_timer: {}}]
    - [車は3階のB区画ってメモしといて。, {save_note: {content: 車は3階のB区画}}]
    - [タイトルは旅行の持ち物、中身は充電器と常備薬で書き留めてください。, {save_note: {title: 旅行の持ち物, content: 充電器と常備薬}}]
    - [カーテンの寸法、前にメモしてなかったっけ？, {find_notes: {query: カーテンの寸法}}]
    - [メモ取りたいんだけど, {save_note: {}}]
    - [タイマー5分、いや8分。, {start_timer: {seconds: 480}}]
    - [10分のタイマーを煮物、じゃなくて蒸らしって名前でかけて。, {start_timer: {seconds: 600, label: 蒸らし}}]
    - [7時にアラームかけて。うーん、それじゃ間に合わないな、6時40分。, {set_alarm: {time: '06:40'}}]
    - [毎日、あ、土日だけ9時に起こしてください。, {set_alarm: {time: '09:00', repeat: weekends}}]
    - [金曜に、違う、土曜に本を返すってリマインダー入れて, {add_reminder: {task: 本を返す, date: 2026-05-23}}]
    - [15時に銀行に電話、間違えた、市役所に電話とリマインドして。, {add_reminder: {task: 市役所に電話, time: '15:00'}}]
    - [今夜9時に薬を飲むって知らせてね。あ、10時のほうがいいか。, {add_reminder: {task: 薬を飲む, date: 2026-05-20, time: '22:00'}}]
    - [メモして、靴のサイズは23、じゃなかった、靴のサイズは24。, {save_note: {content: 靴のサイズは24}}]
    - [レシピの、えっと、献立のメモを出して。, {find_notes: {query: 献立}}]
    - [タイマーかけて。, 15分。, {start_timer: {seconds: 900}}]
    - [あさってリマインドしてほしいことがあるんだけど。, 植木に水をやる。, {add_reminder: {task: 植木に水をやる, date: 2026-05-22}}]
    - [朝6時に目覚ましセットして。, 平日だけね。, {set_alarm: {time: '06:00', repeat: weekdays}}]
    - [正午に予約の電話をするってリマインドして。, ごめん、午後1時で。, {add_reminder: {task: 予約の電話をする, time: '13:00'}}]
    - [今のタイマー止めて、新しく20分でかけ直して。, {stop_timer: {}}, {start_timer: {seconds: 1200}}]
    - [アラームを6時と6時15分の2つお願いします。, {set_alarm: {time: '06:00'}}, {set_alarm: {time: '06:15'}}]
    - [会費は3000円とメモして、月曜に集金ってリマインダーも入れといて, {save_note: {content: 会費は3000円}}, {add_reminder: {task: 集金, date: 2026-05-25}}]
    - [7時に起こして。あ、明日休みだった、いらないや。]
    - [タイマーは止めないでね、まだ煮てるから。]
    - [今朝は目覚ましより先に目が覚めた。]
    - [年のせいか物忘れがひどくてねえ]
    - [半熟卵って何分ゆでるのが正解？]
    - [ゴミならもう8時に出してきたよ。]
    - [ドル円のレートを教えて。]
    - [あと5分だけ寝かせて。]
- subject: weather and news
  tools:
    get_forecast:
      about: [Get the weather forecast., 天気予報を取得します。]
      effect: read
      takes:
        location: [string, Place, 地域]
        date?: [date, Day, 日付]
        hourly?: [boolean, Hour by hour, 1時間ごとに表示するか]
    get_warnings:
      about: [Get weather warnings in force., 発表中の警報や注意報を取得します。]
      effect: read
      takes:
        pref: [string, Prefecture or area, 都道府県]
    living_index:
      about: [Get a daily-life index., 生活指数を調べます。]
      effect: read
      takes:
        kind: [{pollen: 花粉, uv: 紫外線, laundry: 洗濯, heatstroke: 熱中症}, Which index, 指数の種類]
        city?: [string, City, 都市]
    top_headlines:
      about: [Read the latest headlines., 最新ニュースの見出しを読み上げます。]
      effect: read
      takes:
        category?: [{politics: 政治, business: 経済, sports: スポーツ, entertainment: 芸能, world: 国際}, News section, 分野]
        count?: [integer, How many, 件数]
    search_news:
      about: [Search news articles on a topic., 話題を指定してニュース記事を検索します。]
      effect: read
      takes:
        topic: [string, Topic, 話題]
        since?: [date, Earliest day, この日以降]
  requests:
    - [明日の横浜、傘いるかな？, {get_forecast: {location: 横浜, date: 2026-05-21}}]
    - [旭川の天気, {get_forecast: {location: 旭川}}]
    - [土曜が運動会なんですけど、その日の船橋は晴れますかね。, {get_forecast: {location: 船橋, date: 2026-05-23}}]
    - [今日の神戸の空模様を1時間ごとに教えてください。, {get_forecast: {location: 神戸, date: 2026-05-20, hourly: true}}]
    - [東京は暑いけど、軽井沢は何度くらい？, {get_forecast: {location: 軽井沢}}]
    - [時間別じゃなくていいから、日曜の伊豆の予報お願い。, {get_forecast: {location: 伊豆, date: 2026-05-24, hourly: false}}]
    - [あさって雨降る？, {get_forecast: {date: 2026-05-22}}]
    - [宮崎に警報出てますか。, {get_warnings: {pref: 宮崎}}]
    - [実家が心配で。注意報とか出てないかな、和歌山県。, {get_warnings: {pref: 和歌山県}}]
    - [布団、外に干して大丈夫そう？, {living_index: {kind: laundry}}]
    - [前橋の花粉の飛び具合はいかがでしょう, {living_index: {kind: pollen, city: 前橋}}]
    - [日焼けしたくないんだけど、那覇のUVって強い？, {living_index: {kind: uv, city: 那覇}}]
    - [何かニュースある？, {top_headlines: {}}]
    - [海外のニュースを3本読んで。, {top_headlines: {category: world, count: 3}}]
    - [半導体についての記事を探してください、昨日以降ので。, {search_news: {topic: 半導体, since: 2026-05-19}}]
    - [大相撲のこと何か報道されてた？, {search_news: {topic: 大相撲}}]
    - [福島、じゃなくて福岡の明日の天気。, {get_forecast: {location: 福岡, date: 2026-05-21}}]
    - [金沢の予報を月曜、あ、火曜の分でお願いします。, {get_forecast: {location: 金沢, date: 2026-05-26}}]
    - [あさっての松本って寒い？ごめん、行くの上高地だった。, {get_forecast: {location: 上高地, date: 2026-05-22}}]
    - [きょ、今日の、いや明日の奈良の気温は, {get_forecast: {location: 奈良, date: 2026-05-21}}]
    - [千葉、いえ茨城の警報を確認してください。, {get_warnings: {pref: 茨城}}]
    - [熊谷の紫外線、というか熱中症の危険度を教えて。, {living_index: {kind: heatstroke, city: 熊谷}}]
    - [政治の、やっぱりスポーツのニュースにして。, {top_headlines: {category: sports}}]
    - [経済の見出しを10件、多いな、5件で。, {top_headlines: {category: business, count: 5}}]
    - [円高、間違えた、円安に関するニュースを検索して。, {search_news: {topic: 円安}}]
    - [金曜の天気を教えて。, 静岡。, {get_forecast: {location: 静岡, date: 2026-05-22}}]
    - [明日の盛岡の天気は？, あ、明日じゃなくて来週の水曜。, {get_forecast: {location: 盛岡, date: 2026-05-27}}]
    - [ニュース読んで。, エンタメ系がいいな。, {top_headlines: {category: entertainment}}]
    - [値上げの記事を調べて。, 5月10日からのに絞って。, {search_news: {topic: 値上げ, since: 2026-05-10}}]
    - [大阪と京都の天気を教えて。, {get_forecast: {location: 大阪}}, {get_forecast: {location: 京都}}]
    - [今日の広島の天気と、あと政治のニュースも。, {get_forecast: {location: 広島, date: 2026-05-20}}, {top_headlines: {category: politics}}]
    - [鹿児島の警報を確認して、それから台風の記事を探してください, {get_warnings: {pref: 鹿児島}}, {search_news: {topic: 台風}}]
    - [明日の長崎の天気、あ、テレビでやってるからいいわ。]
    - [今はニュースは読まなくていいです。]
    - [昨日の雷、すごかったですね。]
    - [秋田にいた頃は毎朝雪かきしてたよ]
    - [虹ってどうして七色なの？]
    - [雨の音って落ち着くなあ。]
    - [歯医者の予約を変更したい。]
    - [新聞はもう取るのをやめました。]
- subject: maps and navigation
  tools:
    navigate:
      about: [Start turn-by-turn guidance., 目的地までの案内を開始します。]
      effect: write
      takes:
        destination: [string, Where to go, 目的地]
        via?: [string, Stop on the way, 経由地]
        mode?: [{driving: 車, walking: 徒歩, cycling: 自転車}, Way of travelling, 移動手段]
        tolls?: [boolean, Use toll roads, 有料道路を使うかどうか]
    travel_time:
      about: [Get the distance and time between two places., 二地点間の距離と所要時間を調べます。]
      effect: read
      takes:
        start?: [string, Starting point, 出発地点]
        end: [string, End point, 到着地点]
    nearby:
      about: [Find places around here., 周辺の施設を検索します。]
      effect: read
      takes:
        what: [string, Kind of place, 施設の種類]
        radius_m?: [integer, Search radius in metres, 検索範囲（メートル）]
        open_now?: [boolean, Open right now, 営業中のみ]
    traffic:
      about: [Get congestion on a road., 道路の渋滞情報を取得します。]
      effect: read
      takes:
        road: [string, Road name, 道路名]
    save_place:
      about: [Save the current location under a name., 現在地を名前を付けて保存します。]
      effect: write
      takes:
        label: [string, Name to save it as, 登録名]
    end_navigation:
      about: [Stop the guidance., 案内を終了します。]
      effect: write
      takes: {}
  requests:
    - [東京スカイツリーまで案内して。, {navigate: {destination: 東京スカイツリー}}]
    - [歩いて清水寺に行きたいんですけど、道を教えてもらえますか。, {navigate: {destination: 清水寺, mode: walking}}]
    - [保育園に寄ってから会社へ, {navigate: {destination: 会社, via: 保育園}}]
    - [目的地は河口湖、御殿場経由、有料道路はなしで。, {navigate: {destination: 河口湖, via: 御殿場, tolls: false}}]
    - [5時までに着かなきゃいけないから高速乗っていいよ、中部国際空港までナビして。, {navigate: {destination: 中部国際空港, tolls: true}}]
    - [チャリで行くからルート出して、代々木公園。, {navigate: {destination: 代々木公園, mode: cycling}}]
    - [道案内をお願いします。, {navigate: {}}]
    - [名古屋から伊勢神宮ってどのくらいかかる？, {travel_time: {start: 名古屋, end: 伊勢神宮}}]
    - [江の島まで何キロありますか, {travel_time: {end: 江の島}}]
    - [小樽までの所要時間を知りたいです、新千歳空港からの。, {travel_time: {start: 新千歳空港, end: 小樽}}]
    - [この辺にコンビニない？, {nearby: {what: コンビニ}}]
    - [あと30キロしか走れないんだ、2キロ以内で今開いてるガソリンスタンド探して。, {nearby: {what: ガソリンスタンド, radius_m: 2000, open_now: true}}]
    - [閉まっててもいいので、半径500メートルの本屋を出してください。, {nearby: {what: 本屋, radius_m: 500, open_now: false}}]
    - [東名、混んでる？, {traffic: {road: 東名}}]
    - [ここを釣りスポットって名前で登録しといて, {save_place: {label: 釣りスポット}}]
    - [ここからは道分かるから、ナビはもう切って。, {end_navigation: {}}]
    - [上野動物園、いや、多摩動物公園までナビお願い。, {navigate: {destination: 多摩動物公園}}]
    - [市民病院まで車で案内して。あ、近いから徒歩でいいや。, {navigate: {destination: 市民病院, mode: walking}}]
    - [郵便局経由で、じゃなくて銀行経由で自宅まで。, {navigate: {destination: 自宅, via: 銀行}}]
    - [日光まで高速で、やっぱり下道で行こう, {navigate: {destination: 日光, tolls: false}}]
    - [岡山から、違う、倉敷から尾道まで何分？, {travel_time: {start: 倉敷, end: 尾道}}]
    - [博多から別府までの距離は？すみません、別府じゃなくて湯布院です。, {travel_time: {start: 博多, end: 湯布院}}]
    - [近くのカフェ、あ、その前に駐車場だ、駐車場探して。, {nearby: {what: 駐車場}}]
    - [300メートル、いや800メートル以内の薬局は？, {nearby: {what: 薬局, radius_m: 800}}]
    - [関越道、間違えた、圏央道の渋滞状況。, {traffic: {road: 圏央道}}]
    - [ナビを開始して。, 姫路城まで。, {navigate: {destination: 姫路城}}]
    - [草津温泉まで案内して。, 途中で高崎に寄りたい。, {navigate: {destination: 草津温泉, via: 高崎}}]
    - [近所のスーパーを探して。, 今やってるところで。, {nearby: {what: スーパー, open_now: true}}]
    - [この場所を実家で保存して。, あ、おばあちゃんちって名前にして。, {save_place: {label: おばあちゃんち}}]
    - [案内を終了して、近くのトイレを探して。, {end_navigation: {}}, {nearby: {what: トイレ}}]
    - [首都高と国道246号、それぞれ流れてますか？, {traffic: {road: 首都高}}, {traffic: {road: 国道246号}}]
    - [現在地をキャンプ場として登録してから、道の駅まで案内してください。, {save_place: {label: キャンプ場}}, {navigate: {destination: 道の駅}}]
    - [横浜駅までナビして、あ、看板出てた、いいや。]
    - [案内はまだ終了しないで。]
    - [連休は中央道で3時間も動かなかったよ。]
    - [私、方向音痴なんですよね]
    - [カーナビってどういう仕組みで位置が分かるの？]
    - [海が見えてきた、きれい！]
    - [カードの請求額を調べて。]
    - [この道、前にも通った気がする。]
- subject: clinic
  tools:
    book_appointment:
      about: [Book a consultation., 診察を予約します。]
      effect: write
      takes:
        dept?: [{internal: 内科, pediatrics: 小児科, dermatology: 皮膚科, orthopedics: 整形外科}, Department, 診療科]
        date: [date, Day of the visit, 受診日]
        time?: [time, Time of the visit, 受診時刻]
        patient?: [string, Patient's name, 患者名]
        doctor?: [string, Doctor's name, 担当医]
        first_visit?: [boolean, Whether it is the first visit, 初診かどうか]
    check_openings:
      about: [See which appointment slots are free., 予約の空き状況を確認します。]
      effect: read
      takes:
        date: [date, Day, 日付]
        doctor?: [string, Doctor's name, 医師名]
    reschedule:
      about: [Move an appointment to another day., 予約を別の日に変更します。]
      effect: write
      takes:
        old_date?: [date, Day now booked, 現在の予約日]
        new_date: [date, Day wanted, 変更後の予約日]
    cancel_appointment:
      about: [Cancel an appointment., 診察の予約を取り消します。]
      effect: write
      takes:
        card_no: [string, Patient card number, 診察券番号]
    wait_time:
      about: [Get the current waiting time., 現在の待ち時間を返します。]
      effect: read
      takes: {}
    submit_symptoms:
      about: [Fill in the questionnaire before a visit., 事前の問診票に症状を記入します。]
      effect: write
      takes:
        symptoms: [strings, Symptoms, 症状]
        fever_c?: [number, Body temperature, 体温]
  requests:
    - [明日の10時に内科を予約したいんですが。, {book_appointment: {dept: internal, date: 2026-05-21, time: '10:00'}}]
    - [初めてなんですけど、金曜に皮膚科で診ていただけますか。松井と申します。, {book_appointment: {dept: dermatology, date: 2026-05-22, first_visit: true, patient: 松井}}]
    - [3歳の子なんですが、今日の16時半、小児科でお願いします, {book_appointment: {dept: pediatrics, date: 2026-05-20, time: '16:30'}}]
    - [再診です。大野先生で来週の水曜に入れてください。, {book_appointment: {first_visit: false, doctor: 大野, date: 2026-05-27}}]
    - [患者は橋本和子、担当は森先生、6月4日の9時15分で。, {book_appointment: {patient: 橋本和子, doctor: 森, date: 2026-06-04, time: '09:15'}}]
    - [整形の予約取りたい, {book_appointment: {dept: orthopedics}}]
    - [土曜日ってまだ枠ありますか？, {check_openings: {date: 2026-05-23}}]
    - [石川先生、あさっては空いてらっしゃいますか。, {check_openings: {date: 2026-05-22, doctor: 石川}}]
    - [25日の予約を29日に変えていただきたいのですが。, {reschedule: {old_date: 2026-05-25, new_date: 2026-05-29}}]
    - [来週の火曜にずらせます？明日で取ってあるんですけど。, {reschedule: {old_date: 2026-05-21, new_date: 2026-05-26}}]
    - [診察券番号20418です。予約をキャンセルしてください。, {cancel_appointment: {card_no: '20418'}}]
    - [すっかり治ったんで、予約なしにしてもらえますか, {cancel_appointment: {}}]
    - [今から行くとどれくらい待ちます？, {wait_time: {}}]
    - [今混んでる？, {wait_time: {}}]
    - [問診票に咳と鼻水って書いといてください。熱は37.8度です。, {submit_symptoms: {symptoms: [咳, 鼻水], fever_c: 37.8}}]
    - [症状は頭痛、めまい、吐き気です。先に登録しておいて。, {submit_symptoms: {symptoms: [頭痛, めまい, 吐き気]}}]
    - [月曜の11時、あ、11時半に予約をお願いします。, {book_appointment: {date: 2026-05-25, time: '11:30'}}]
    - [明日、内科、じゃなくて整形外科にかかりたいです。, {book_appointment: {dept: orthopedics, date: 2026-05-21}}]
    - [金曜に初診で予約を。あ、いえ、去年一度かかってるので再診ですね。, {book_appointment: {date: 2026-05-22, first_visit: false}}]
    - [28日に西田先生、失礼、西川先生の診察を予約してください, {book_appointment: {date: 2026-05-28, doctor: 西川}}]
    - [今日の、いや明日の空き状況を教えて。, {check_openings: {date: 2026-05-21}}]
    - [あさっての予約を6月1日に変更で。やっぱり6月3日がいいです。, {reschedule: {old_date: 2026-05-22, new_date: 2026-06-03}}]
    - [26日、間違えました、27日に入ってる予約を30日へ動かしてください。, {reschedule: {old_date: 2026-05-27, new_date: 2026-05-30}}]
    - [予約の取り消しを。診察券は3371、違う、3317。, {cancel_appointment: {card_no: '3317'}}]
    - [問診に腹痛と入れて、体温は38.2、あ、測り直したら38.6でした。, {submit_symptoms: {symptoms: [腹痛], fever_c: 38.6}}]
    - [小児科の予約をお願いします。, 明日の朝9時で。, {book_appointment: {dept: pediatrics, date: 2026-05-21, time: '09:00'}}]
    - [予約をキャンセルしたいです。, 58806です。, {cancel_appointment: {card_no: '58806'}}]
    - [土曜の10時に、山口で予約してください。, すみません、10時40分にできますか。, {book_appointment: {date: 2026-05-23, time: '10:40', patient: 山口}}]
    - [来週の木曜は空いてますか。, 上田先生の枠で。, {check_openings: {date: 2026-05-28, doctor: 上田}}]
    - [今日内科を予約して、問診票には喉の痛みと書いてください。, {book_appointment: {dept: internal, date: 2026-05-20}}, {submit_symptoms: {symptoms: [喉の痛み]}}]
    - [今の待ち時間と、明日の空きを教えてもらえますか。, {wait_time: {}}, {check_openings: {date: 2026-05-21}}]
    - [月曜に皮膚科、火曜に整形外科を予約したいです, {book_appointment: {dept: dermatology, date: 2026-05-25}}, {book_appointment: {dept: orthopedics, date: 2026-05-26}}]
    - [明日予約を、あ、仕事の予定を見てからかけ直します。]
    - [金曜の予約を月曜に変えて、いや、やっぱり今のままで結構です。]
    - [おかげさまで熱は下がりました。]
    - [前回は2時間も待ったんですよ。]
    - [お医者さんになるには何年かかるの？]
    - [注射はどうも苦手でして]
    - [宅配便の再配達をお願いします。]
    - [先生によろしくお伝えください。]
