# Model-written and model-labelled.
- subject: smart home
  tools:
    set_light:
      about: [Switch or dim a light., 照明を操作します。]
      effect: write
      takes:
        room?: [string, Which room, 部屋]
        power?: [boolean, On or off, 点灯するかどうか]
        brightness?: [integer, Brightness in percent, 明るさ（パーセント）]
    set_aircon:
      about: [Set the air conditioner., エアコンを設定します。]
      effect: write
      takes:
        room?: [string, Which room, 部屋]
        temp_c?: [number, Target temperature, 設定温度]
        mode?: [{cool: 冷房, heat: 暖房, dry: 除湿, fan: 送風}, Operating mode, 運転モード]
    door_lock:
      about: [Lock or unlock a door., ドアを施錠または解錠します。]
      effect: write
      takes:
        door?: [string, Which door, ドア]
        action: [{lock: 施錠, unlock: 解錠}, What to do, 操作]
    fill_bath:
      about: [Run the bath., お風呂のお湯はりをします。]
      effect: write
      takes:
        at?: [time, When it should be ready, 予約時刻]
        degrees?: [integer, Water temperature, 湯温]
    read_sensor:
      about: [Read a room's temperature and humidity., 部屋の温度と湿度を取得します。]
      effect: read
      takes:
        room: [string, Which room, 部屋]
    start_vacuum:
      about: [Start the robot vacuum., ロボット掃除機を動かします。]
      effect: write
      takes: {}
  requests:
    - [リビングの電気つけて。, {set_light: {room: リビング, power: true}}]
    - [明かり消しといて、廊下の, {set_light: {room: 廊下, power: false}}]
    - [映画見るから照明を20パーセントに落として。, {set_light: {brightness: 20}}]
    - [書斎のライト、明るさ80でお願いします。, {set_light: {room: 書斎, brightness: 80}}]
    - [寝室を冷房26度にしてくれる？, {set_aircon: {room: 寝室, mode: cool, temp_c: 26}}]
    - [外が32度もあるよ、エアコン25.5度にして, {set_aircon: {temp_c: 25.5}}]
    - [じめじめするなあ、和室をドライに。, {set_aircon: {room: 和室, mode: dry}}]
    - [暖房入れてちょうだい。, {set_aircon: {mode: heat}}]
    - [玄関の鍵閉めて。, {door_lock: {door: 玄関, action: lock}}]
    - [両手がふさがってるんだ、勝手口開けて, {door_lock: {door: 勝手口, action: unlock}}]
    - [お風呂沸かして。, {fill_bath: {}}]
    - [7時に帰るから、19時半に41度でお湯を張っておいてください。, {fill_bath: {at: '19:30', degrees: 41}}]
    - [子供部屋って今何度？, {read_sensor: {room: 子供部屋}}]
    - [湿度どのくらいありますか、脱衣所。, {read_sensor: {room: 脱衣所}}]
    - [床がほこりっぽいから掃除機かけといて。, {start_vacuum: {}}]
    - [ルンバ、スタート, {start_vacuum: {}}]
    - [台所、じゃなくて洗面所の電気を消して。, {set_light: {room: 洗面所, power: false}}]
    - [トイレの電気つけて、あ違う、消して。, {set_light: {room: トイレ, power: false}}]
    - [ダイニングの明るさを50、いや70パーセントに。, {set_light: {room: ダイニング, brightness: 70}}]
    - [エアコン22度、寒すぎるか、24度で。, {set_aircon: {temp_c: 24}}]
    - [客間に冷房をつけてください。やっぱり送風でいいです。, {set_aircon: {room: 客間, mode: fan}}]
    - [寝室のエアコンを27度にして。ごめん、寝室じゃなくて居間。, {set_aircon: {room: 居間, temp_c: 27}}]
    - [ガレージを解錠、間違えた、施錠して, {door_lock: {door: ガレージ, action: lock}}]
    - [お風呂を夜8時、ううん、9時に予約。, {fill_bath: {at: '21:00'}}]
    - [1階の、えっと2階の室温教えて。, {read_sensor: {room: 2階}}]
    - [電気を消して。, キッチンの。, {set_light: {room: キッチン, power: false}}]
    - [お風呂入れて。, ぬるめの39度でね。, {fill_bath: {degrees: 39}}]
    - [書斎を暖房で20度にして。, やっぱり23度。, {set_aircon: {room: 書斎, mode: heat, temp_c: 23}}]
    - [鍵をかけてください。, 裏口です。, {door_lock: {door: 裏口, action: lock}}]
    - [リビングの電気を消して、寝室のはつけて。, {set_light: {room: リビング, power: false}}, {set_light: {room: 寝室, power: true}}]
    - [出かけるから玄関ロックして、掃除機も回しといて, {door_lock: {door: 玄関, action: lock}}, {start_vacuum: {}}]
    - [冷房を28度にして、お風呂は40度で沸かしてください。, {set_aircon: {mode: cool, temp_c: 28}}, {fill_bath: {degrees: 40}}]
    - [お風呂沸かして。あ、今日はシャワーでいいや。]
    - [階段の電気は消さないでね。]
    - [昨日エアコンつけっぱなしで寝ちゃった。]
    - [鍵はさっき自分で閉めたよ。]
    - [LEDって何年くらいもつの？]
    - [うちの猫、掃除機の上に乗るのが好きなんです]
    - [新幹線の切符を取って。]
    - [ただいまー、疲れた。]
- subject: music and video
  tools:
    play_music:
      about: [Play music., 音楽を再生します。]
      effect: write
      takes:
        artist?: [string, Performer, アーティスト]
        track?: [string, Song title, 曲名]
        genre?: [string, Style of music, ジャンル]
        shuffle?: [boolean, Play in random order, シャッフル再生するか]
    play_show:
      about: [Play a film or series., 映画や番組を再生します。]
      effect: write
      takes:
        title: [string, Title, 作品名]
        season?: [integer, Season number, シーズン]
        ep?: [integer, Episode number, 話数]
        subtitles?: [boolean, Show subtitles, 字幕の有無]
    set_volume:
      about: [Set the volume., 音量を設定します。]
      effect: write
      takes:
        level: [integer, Volume level, 音量]
    seek:
      about: [Jump forward or back., 再生位置を移動します。]
      effect: write
      takes:
        direction: [{forward: 早送り, back: 巻き戻し}, Which way, 方向]
        seconds?: [integer, How far in seconds, 秒数]
    add_to_playlist:
      about: [Add the current song to a playlist., 再生中の曲をプレイリストに追加します。]
      effect: write
      takes:
        playlist: [string, Playlist name, プレイリスト名]
    now_playing:
      about: [Tell what is playing., 再生中の曲の情報を返します。]
      effect: read
      takes: {}
  requests:
    - [スピッツのチェリーかけて。, {play_music: {artist: スピッツ, track: チェリー}}]
    - [なんかボサノバが聴きたい気分, {play_music: {genre: ボサノバ}}]
    - [宇多田ヒカルをランダムで流してください。, {play_music: {artist: 宇多田ヒカル, shuffle: true}}]
    - [川の流れのようにをお願いできるかしら、美空ひばりの。, {play_music: {track: 川の流れのように, artist: 美空ひばり}}]
    - [シャッフルしないでビートルズを再生。, {play_music: {artist: ビートルズ, shuffle: false}}]
    - [音楽かけて, {play_music: {}}]
    - [となりのトトロが見たいんだけど。, {play_show: {title: となりのトトロ}}]
    - [相棒のシーズン3の第5話をつけて。, {play_show: {title: 相棒, season: 3, ep: 5}}]
    - [昨日7話まで見たから、鬼滅の刃の8話を字幕付きで。, {play_show: {title: 鬼滅の刃, ep: 8, subtitles: true}}]
    - [英語の勉強したいので字幕は消してフレンズを再生してください, {play_show: {title: フレンズ, subtitles: false}}]
    - [ボリューム15。, {set_volume: {level: 15}}]
    - [もう11時だし、音を5まで下げて。, {set_volume: {level: 5}}]
    - [今の聞き逃した、10秒戻して。, {seek: {direction: back, seconds: 10}}]
    - [2分先に飛ばしてくれる？, {seek: {direction: forward, seconds: 120}}]
    - [この曲いいね、ドライブ用っていうリストに入れといて。, {add_to_playlist: {playlist: ドライブ用}}]
    - [これ誰が歌ってるの？, {now_playing: {}}]
    - [あいみょん、いや、米津玄師の曲を流して。, {play_music: {artist: 米津玄師}}]
    - [クラシックをかけてください。あ、やっぱり演歌にします。, {play_music: {genre: 演歌}}]
    - [中島みゆきの時代、じゃなくて糸を再生して, {play_music: {artist: 中島みゆき, track: 糸}}]
    - [半沢直樹の3話、違った、4話。, {play_show: {title: 半沢直樹, ep: 4}}]
    - [孤独のグルメのシーズン2の1話を見せて。ごめん、シーズン6だった。, {play_show: {title: 孤独のグルメ, season: 6, ep: 1}}]
    - [音量を30、いやうるさいな、20にして。, {set_volume: {level: 20}}]
    - [30秒進めて、間違えた、戻して。, {seek: {direction: back, seconds: 30}}]
    - [今の曲をお気に入り、じゃなくて作業用に追加。, {add_to_playlist: {playlist: 作業用}}]
    - [ドラえ、えーとアンパンマンのアニメつけて。, {play_show: {title: アンパンマン}}]
    - [サザンを流して。, 曲順はばらばらで。, {play_music: {artist: サザン, shuffle: true}}]
    - [ドラマが見たい。, 北の国から。, {play_show: {title: 北の国から}}]
    - [音量を変えて。, 12くらい。, {set_volume: {level: 12}}]
    - [ワンピースの100話を再生して。, あ、101話だ。, {play_show: {title: ワンピース, ep: 101}}]
    - [ジャズをかけて、音量は8にして。, {play_music: {genre: ジャズ}}, {set_volume: {level: 8}}]
    - [この曲の名前教えて。それと、朝の曲っていうプレイリストに保存して。, {now_playing: {}}, {add_to_playlist: {playlist: 朝の曲}}]
    - [ローマの休日をつけて、90秒早送りしてください。, {play_show: {title: ローマの休日}}, {seek: {direction: forward, seconds: 90}}]
    - [ロックかけて。あ、電話だ、やっぱかけないで。]
    - [音量は25に上げなくていいよ。]
    - [去年ミスチルのライブに行ったんだ。]
    - [あの最終回は泣けたなあ]
    - [ギターって独学でも弾けるようになる？]
    - [その映画ならもう3回見ました。]
    - [佐々木さんに1000円送金して。]
    - [昔はよくカセットに録音したものですよ。]
- subject: calendar
  tools:
    create_event:
      about: [Add an event to the calendar., カレンダーに予定を追加します。]
      effect: write
      takes:
        title: [string, Event title, 件名]
        date: [date, Day, 日付]
        start?: [time, Start time, 開始時刻]
        end?: [time, End time, 終了時刻]
        location?: [string, Where it is held, 場所]
        attendees?: [strings, People to invite, 参加者]
    list_events:
      about: [List the events of a day., その日の予定を一覧します。]
      effect: read
      takes:
        date: [date, Day, 日付]
    move_event:
      about: [Reschedule an event., 予定の日時を変更します。]
      effect: write
      takes:
        title: [string, Which event, 対象の予定]
        new_date?: [date, New day, 変更後の日付]
        new_time?: [time, New start time, 変更後の時刻]
    delete_event:
      about: [Delete an event., 予定を削除します。]
      effect: write
      takes:
        title: [string, Which event, 対象の予定]
        notify?: [boolean, Tell the attendees, 参加者に通知するか]
    find_free_slot:
      about: [Find free time., 空き時間を探します。]
      effect: read
      takes:
        date: [date, Day, 日付]
        duration_min?: [integer, Length in minutes, 長さ（分）]
  requests:
    - [明日の15時に歯医者って入れといて。, {create_event: {title: 歯医者, date: 2026-05-21, start: '15:00'}}]
    - [来週の火曜、10時から11時半まで企画会議を登録してください。, {create_event: {title: 企画会議, date: 2026-05-26, start: '10:00', end: '11:30'}}]
    - [金曜の夜7時から送別会、場所は新橋、予定に追加で, {create_event: {title: 送別会, date: 2026-05-22, start: '19:00', location: 新橋}}]
    - [田中さんと佐藤さんを呼んで、6月2日に打ち合わせを設定したいんですが。, {create_event: {title: 打ち合わせ, date: 2026-06-02, attendees: [田中, 佐藤]}}]
    - [母の誕生日をカレンダーに書いておいて、7月14日。, {create_event: {title: 母の誕生日, date: 2026-07-14}}]
    - [予定を一件入れたいです。, {create_event: {}}]
    - [今日って何があったっけ？, {list_events: {date: 2026-05-20}}]
    - [あさってのスケジュール, {list_events: {date: 2026-05-22}}]
    - [土曜にゴルフに誘われてるんだけど、日曜の予定はどうなってる？, {list_events: {date: 2026-05-24}}]
    - [定例を14時から16時開始にずらして。, {move_event: {title: 定例, new_time: '16:00'}}]
    - [先方の都合で、商談が来週の木曜の13時に変更になりました。直しておいてください。, {move_event: {title: 商談, new_date: 2026-05-28, new_time: '13:00'}}]
    - [飲み会なくなったから消しといて, {delete_event: {title: 飲み会}}]
    - [勉強会を削除して、参加者にも知らせてください。, {delete_event: {title: 勉強会, notify: true}}]
    - [通知は飛ばさずに仮押さえを消して。, {delete_event: {title: 仮押さえ, notify: false}}]
    - [明日、1時間空いてるところある？, {find_free_slot: {date: 2026-05-21, duration_min: 60}}]
    - [30分でいいんですけど、月曜のどこかで時間取れますかね。, {find_free_slot: {date: 2026-05-25, duration_min: 30}}]
    - [土曜の9時、いや10時にテニスの予定を入れて。, {create_event: {title: テニス, date: 2026-05-23, start: '10:00'}}]
    - [27日の13時から14時で面談を入れてください。あ、終わりは15時です。, {create_event: {title: 面談, date: 2026-05-27, start: '13:00', end: '15:00'}}]
    - [明日の予定に授業参観、じゃなくて保護者会を追加。, {create_event: {title: 保護者会, date: 2026-05-21}}]
    - [あさってランチを登録、メンバーは山本さんと中野さん、違う、山本さんと中島さん。, {create_event: {title: ランチ, date: 2026-05-22, attendees: [山本, 中島]}}]
    - [明日の、あ、来週の水曜の予定を教えて, {list_events: {date: 2026-05-27}}]
    - [健康診断を6月8日、ごめんなさい6月9日に動かして。, {move_event: {title: 健康診断, new_date: 2026-06-09}}]
    - [英会話を削除、いや、消さずに18時に変更して。, {move_event: {title: 英会話, new_time: '18:00'}}]
    - [朝礼を消して。間違えた、夕礼のほう。, {delete_event: {title: 夕礼}}]
    - [金曜に45分、やっぱり1時間半の空きを探して。, {find_free_slot: {date: 2026-05-22, duration_min: 90}}]
    - [車検の予定を入れて。, 今月の30日。, {create_event: {title: 車検, date: 2026-05-30}}]
    - [日曜の11時に法事を登録して。, 場所は善光寺ね。, {create_event: {title: 法事, date: 2026-05-24, start: '11:00', location: 善光寺}}]
    - [レビュー会をあさってに移して。, やっぱり来週の月曜で。, {move_event: {title: レビュー会, new_date: 2026-05-25}}]
    - [予定を確認したいんですけど。, 6月5日です。, {list_events: {date: 2026-06-05}}]
    - [ジムの予定は消して、明日の20時に映画を入れて。, {delete_event: {title: ジム}}, {create_event: {title: 映画, date: 2026-05-21, start: '20:00'}}]
    - [今日と明日の予定を読み上げてください。, {list_events: {date: 2026-05-20}}, {list_events: {date: 2026-05-21}}]
    - [部会を17時に変えて、あと来週の金曜に2時間空いてるか見て。, {move_event: {title: 部会, new_time: '17:00'}}, {find_free_slot: {date: 2026-05-29, duration_min: 120}}]
    - [土曜にバーベキューって入れて。あ、もう入ってるからいいや。]
    - [役員会は削除しないでください。]
    - [昨日は会議が5つもあってへとへとだった。]
    - [もう5月も終わりか、早いね]
    - [うるう年ってどうして4年に一回なの？]
    - [手帳は紙派なんですよ、私。]
    - [テレビの音を小さくして。]
    - [月曜の打ち合わせ、うまくいきましたよ。]
- subject: mail and messages
  tools:
    send_email:
      about: [Send an email., メールを送信します。]
      effect: write
      takes:
        to: [string, Recipient's name, 宛先]
        subject?: [string, Subject line, 件名]
        body?: [string, Text of the email, 本文]
        cc?: [string, Who gets a copy, CCに入れる人]
    send_text:
      about: [Send a short chat message., チャットでメッセージを送ります。]
      effect: write
      takes:
        contact: [string, Who to write to, 送る相手]
        msg: [string, The message, メッセージ]
    search_inbox:
      about: [Search received email., 受信メールを検索します。]
      effect: read
      takes:
        sender?: [string, Who sent it, 差出人]
        q?: [string, Words to look for, キーワード]
        unread?: [boolean, Unread mail only, 未読のみ]
    forward_email:
      about: [Forward the open email to an address., 開いているメールを転送します。]
      effect: write
      takes:
        address: [email, Address to forward to, 転送先アドレス]
        attachments?: [boolean, Keep attachments, 添付ファイルを含めるか]
    empty_trash:
      about: [Empty the trash folder., ゴミ箱を空にします。]
      effect: write
      takes: {}
  requests:
    - [高田さんに見積もりの件という件名でメールして。, {send_email: {to: 高田, subject: 見積もりの件}}]
    - [宛先は野村様、件名はお礼、本文は本日はありがとうございました、でメールをお願いします。, {send_email: {to: 野村, subject: お礼, body: 本日はありがとうございました}}]
    - [部長をCCに入れて、経理部に請求書を確認してくださいとメールを送って, {send_email: {to: 経理部, cc: 部長, body: 請求書を確認してください}}]
    - [明日は休みますってメールしといて、課長に。, {send_email: {to: 課長, body: 明日は休みます}}]
    - [メールを一通書きたいんだけど。, {send_email: {}}]
    - [妻に今から帰るってLINEして。, {send_text: {contact: 妻, msg: 今から帰る}}]
    - [電車が止まっちゃったから、10分遅れますと岡田さんにメッセージ送って, {send_text: {contact: 岡田, msg: 10分遅れます}}]
    - [健太にチャットで、やっぱり行けなくなった、って伝えて。, {send_text: {contact: 健太, msg: やっぱり行けなくなった}}]
    - [姉にメッセージを送りたいです。, {send_text: {contact: 姉}}]
    - [小川さんからメール来てる？, {search_inbox: {sender: 小川}}]
    - [まだ読んでないメールある？, {search_inbox: {unread: true}}]
    - [人事部から来た、研修についてのメールを探してください。, {search_inbox: {sender: 人事部, q: 研修}}]
    - [既読のも含めて領収書で受信箱を検索, {search_inbox: {q: 領収書, unread: false}}]
    - [これ、yuki@example.comに転送して。, {forward_email: {address: yuki@example.com}}]
    - [重いので添付は外してinfo@example.co.jpへ回してください。, {forward_email: {address: info@example.co.jp, attachments: false}}]
    - [容量がいっぱいだからゴミ箱の中身全部消して。, {empty_trash: {}}]
    - [原さん、じゃなくて原田さんに、了解ですってメッセージして。, {send_text: {contact: 原田, msg: 了解です}}]
    - [母に6時に着くよ、いや、7時に着くよってLINE送って。, {send_text: {contact: 母, msg: 7時に着くよ}}]
    - [卵買ってきてって夫にチャットして。あ、夫じゃなくて娘に。, {send_text: {contact: 娘, msg: 卵買ってきて}}]
    - [前田さんにメール、件名は日程変更、やっぱり日程のご相談で。, {send_email: {to: 前田, subject: 日程のご相談}}]
    - [総務にメールして、CCは村上さん、間違えた、村田さん。, {send_email: {to: 総務, cc: 村田}}]
    - [青木さんに資料できましたってチャット、いやメールで送って。, {send_email: {to: 青木, body: 資料できました}}]
    - [銀行からの、あ違う、カード会社からの未読メールを見せて, {search_inbox: {sender: カード会社, unread: true}}]
    - [契約書、えーと、発注書って書いてあるメール探して。, {search_inbox: {q: 発注書}}]
    - [添付なしでabe@example.jpに転送。ごめんなさい、添付も付けてください。, {forward_email: {address: abe@example.jp, attachments: true}}]
    - [さくらにメッセージ送って。, お誕生日おめでとう。, {send_text: {contact: さくら, msg: お誕生日おめでとう}}]
    - [議事録という件名でメールを出して。, 宛先は遠藤さん。, {send_email: {to: 遠藤, subject: 議事録}}]
    - [福田さんからのメールを探して。, 未読のだけでいい。, {search_inbox: {sender: 福田, unread: true}}]
    - [兄に駅で待ってるってLINEして。, やっぱり、改札で待ってる、にして。, {send_text: {contact: 兄, msg: 改札で待ってる}}]
    - [父に着いたよ、母にご飯いらないってメッセージ送って。, {send_text: {contact: 父, msg: 着いたよ}}, {send_text: {contact: 母, msg: ご飯いらない}}]
    - [これをken@example.comに転送したら、ゴミ箱を空にしておいて。, {forward_email: {address: ken@example.com}}, {empty_trash: {}}]
    - [未読メールを確認して、それから近藤さんに週報という件名でメールしてください。, {search_inbox: {unread: true}}, {send_email: {to: 近藤, subject: 週報}}]
    - [拓也にごめんねって送って。いや、直接言うから送らないで。]
    - [ゴミ箱を空に、あ、待って、やっぱりそのままで。]
    - [坂本さんには今朝返信しておきました。]
    - [最近迷惑メールが多くて嫌になる]
    - [拝啓と前略ってどう使い分けるの？]
    - [孫がスタンプばっかり送ってくるんですよ。]
    - [ここから東京タワーまで何分？]
    - [手書きの手紙もたまにはいいよね。]
