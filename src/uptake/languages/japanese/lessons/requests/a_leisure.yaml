# Model-written and model-labelled.
- subject: pharmacy
  tools:
    check_stock:
      about: [Check whether a medicine is in stock., 薬の在庫を確認します。]
      effect: read
      takes:
        drug: [string, Medicine name, 薬の名前]
        branch?: [string, Branch, 店舗]
        form?: [{tablet: 錠剤, powder: 粉薬, syrup: シロップ}, Dosage form, 剤形]
    fill_prescription:
      about: [Have a prescription prepared., 処方箋の調剤を依頼します。]
      effect: write
      takes:
        rx: [string, Prescription number, 処方箋番号]
        generic?: [boolean, Use generic medicine, ジェネリックにするかどうか]
        pickup_time?: [time, When it is collected, 受取時刻]
    check_interaction:
      about: [Check whether two things can be taken together., 薬の飲み合わせを調べます。]
      effect: read
      takes:
        a: [string, First medicine, 一つ目の薬]
        b: [string, Second medicine or food, 二つ目の薬や食品]
    hold_item:
      about: [Put a product aside for collection., 商品を取り置きします。]
      effect: write
      takes:
        item: [string, Product, 商品]
        count?: [integer, How many, 個数]
        customer?: [string, Customer's name, お客様の名前]
    medication_history:
      about: [Show the customer's medication record., お薬手帳の履歴を表示します。]
      effect: read
      takes: {}
  requests:
    - [ロキソニン置いてますか？, {check_stock: {drug: ロキソニン}}]
    - [子供が粒を飲めなくて。カロナールのシロップってあります？, {check_stock: {drug: カロナール, form: syrup}}]
    - [駅前店に葛根湯の粉のやつ残ってるかな, {check_stock: {drug: 葛根湯, branch: 駅前店, form: powder}}]
    - [2軒回って売り切れだったんですが、アレグラの在庫はございますか。, {check_stock: {drug: アレグラ}}]
    - [処方箋の番号はR5048です。お薬の用意をお願いします。, {fill_prescription: {rx: 'R5048'}}]
    - [ジェネリックで構いません、17時に取りに行くので調剤しておいてください。, {fill_prescription: {generic: true, pickup_time: '17:00'}}]
    - [後発品にはしないで、処方箋71126を出してもらえますか, {fill_prescription: {rx: '71126', generic: false}}]
    - [病院で処方箋もらってきたんですけど。, {fill_prescription: {}}]
    - [バファリンとパブロンって一緒に飲んでも平気？, {check_interaction: {a: バファリン, b: パブロン}}]
    - [ワーファリンを飲んでるんですが、納豆は食べちゃだめですか。, {check_interaction: {a: ワーファリン, b: 納豆}}]
    - [イブの飲み合わせを調べたいです, {check_interaction: {a: イブ}}]
    - [湿布を3箱取っておいてください。久保です。, {hold_item: {item: 湿布, count: 3, customer: 久保}}]
    - [あとで寄るから目薬キープしといて。, {hold_item: {item: 目薬}}]
    - [取り置きをお願いしたいんです、経口補水液を六本。, {hold_item: {item: 経口補水液, count: 6}}]
    - [前回もらった薬、何でしたっけ。, {medication_history: {}}]
    - [お薬手帳見せて, {medication_history: {}}]
    - [正露丸、じゃなくてビオフェルミンの在庫を見て。, {check_stock: {drug: ビオフェルミン}}]
    - [太田胃散の粉、いや錠剤のほうはありますか。, {check_stock: {drug: 太田胃散, form: tablet}}]
    - [本店にムヒある？あ、本店は遠いな、南口店で。, {check_stock: {drug: ムヒ, branch: 南口店}}]
    - [処方箋T290、受け取りは12時、ごめんなさい12時45分で。, {fill_prescription: {rx: 'T290', pickup_time: '12:45'}}]
    - [K818をジェネリックで調剤して。やっぱり先発品でお願いします。, {fill_prescription: {rx: 'K818', generic: false}}]
    - [処方箋の6402、あ違う、6420を用意してください, {fill_prescription: {rx: '6420'}}]
    - [アムロジピンとオレンジ、間違えた、グレープフルーツの相性は？, {check_interaction: {a: アムロジピン, b: グレープフルーツ}}]
    - [マスクを2箱、いや5箱取り置きで。, {hold_item: {item: マスク, count: 5}}]
    - [包帯を、えーと、ガーゼを平野の名前で取っといてください。, {hold_item: {item: ガーゼ, customer: 平野}}]
    - [体温計を取り置きしてください。, 名前は宮本です。, {hold_item: {item: 体温計, customer: 宮本}}]
    - [在庫を確認したいんですが。, ガスター。, {check_stock: {drug: ガスター}}]
    - [処方箋M7753の調剤をお願いします。, 夕方6時半に伺います。, {fill_prescription: {rx: 'M7753', pickup_time: '18:30'}}]
    - [ルルとアレジオンは併用できる？, あ、ルルじゃなくてベンザだった。, {check_interaction: {a: ベンザ, b: アレジオン}}]
    - [ばんそうこう2箱と消毒液1本、取っておいて。, {hold_item: {item: ばんそうこう, count: 2}}, {hold_item: {item: 消毒液, count: 1}}]
    - [これまでの薬の履歴を出して、それと処方箋S1902の準備もお願いします。, {medication_history: {}}, {fill_prescription: {rx: 'S1902'}}]
    - [キャベジンと龍角散、それぞれ在庫ありますか, {check_stock: {drug: キャベジン}}, {check_stock: {drug: 龍角散}}]
    - [のど飴を2袋取り置き、あ、家にまだあったのでいいです。]
    - [処方箋のB330は、まだ調剤しないでください。]
    - [この前の薬、よく効きました。]
    - [朝の分はさっき2錠飲んだよ。]
    - [薬剤師さんって何年大学に行くんですか？]
    - [良薬は口に苦しとはよく言ったもんだ]
    - [今夜の映画の席を取って。]
    - [最近ドラッグストアが増えましたねえ。]
- subject: hair salon
  tools:
    make_booking:
      about: [Book a salon visit., 来店の予約を入れます。]
      effect: write
      takes:
        menu: [{cut: カット, color: カラー, perm: パーマ, spa: ヘッドスパ}, Service, メニュー]
        day: [date, Day, 予約日]
        start?: [time, Start time, 開始時刻]
        stylist?: [string, Stylist asked for, 指名するスタイリスト]
        guest?: [string, Customer's name, お客様名]
        shampoo?: [boolean, Include a shampoo, シャンプーの有無]
    stylist_availability:
      about: [See when a stylist is free., スタイリストの空き時間を調べます。]
      effect: read
      takes:
        stylist: [string, Stylist, スタイリスト名]
        day?: [date, Day, 日付]
    move_booking:
      about: [Change the day or time of a booking., 予約の日時を変更します。]
      effect: write
      takes:
        day?: [date, New day, 新しい日付]
        start?: [time, New time, 新しい時刻]
    cancel_booking:
      about: [Cancel a booking., 予約をキャンセルします。]
      effect: write
      takes:
        tel: [string, Phone number on the booking, 登録の電話番号]
    get_price:
      about: [Get the price of a service., 施術の料金を案内します。]
      effect: read
      takes:
        menu: [{cut: カット, color: カラー, perm: パーマ, spa: ヘッドスパ}, Service, メニュー]
        student?: [boolean, Student rate, 学割を使うかどうか]
    running_late:
      about: [Tell the salon of a late arrival., 到着の遅れを店に連絡します。]
      effect: write
      takes:
        mins: [integer, Minutes late, 遅れる分数]
  requests:
    - [土曜の14時にカットをお願いしたいんですけど。, {make_booking: {menu: cut, day: 2026-05-23, start: '14:00'}}]
    - [白髪が目立ってきたから染めたいの。明日、由美さんでお願いできる？, {make_booking: {menu: color, day: 2026-05-21, stylist: 由美}}]
    - [杉山です。来週の金曜の11時、工藤さん指名でパーマを。, {make_booking: {menu: perm, day: 2026-05-29, start: '11:00', stylist: 工藤, guest: 杉山}}]
    - [今日の19時に髪切りたいっす、シャンプーなしで, {make_booking: {menu: cut, day: 2026-05-20, start: '19:00', shampoo: false}}]
    - [6月7日が友達の結婚式なので、6月5日にカラーを入れてください。, {make_booking: {menu: color, day: 2026-06-05}}]
    - [ヘッドスパ予約、シャンプー込みで。, {make_booking: {menu: spa, shampoo: true}}]
    - [あのー、予約をしたいのですが, {make_booking: {}}]
    - [菅原さんって日曜空いてます？, {stylist_availability: {stylist: 菅原, day: 2026-05-24}}]
    - [いつなら入れますか、店長さんは。, {stylist_availability: {stylist: 店長}}]
    - [13時で取ってた予約、15時半に変えられますか。, {move_booking: {start: '15:30'}}]
    - [明日は都合が悪くなっちゃって、来週の木曜に振り替えてほしいです, {move_booking: {day: 2026-05-28}}]
    - [予約を取り消してください。電話は080-3344-5566です。, {cancel_booking: {tel: '08033445566'}}]
    - [パーマっておいくらですか。, {get_price: {menu: perm}}]
    - [高校生なんですけど、学割だとカットいくらになる？, {get_price: {menu: cut, student: true}}]
    - [すみません、バスが来なくて15分ほど遅れそうです。, {running_late: {mins: 15}}]
    - [2時の予約の者ですが、十分遅刻します, {running_late: {mins: 10}}]
    - [あさってカラー、いや、今回はカットで予約して。, {make_booking: {menu: cut, day: 2026-05-22}}]
    - [日曜の10時にパーマをお願いします。あ、朝は無理だ、13時で。, {make_booking: {menu: perm, day: 2026-05-24, start: '13:00'}}]
    - [26日、担当は安藤さん、じゃなくて後藤さんでカット。, {make_booking: {menu: cut, day: 2026-05-26, stylist: 後藤}}]
    - [明日のカット、シャンプーありで予約、やっぱり時間ないんでシャンプーは抜きで。, {make_booking: {menu: cut, day: 2026-05-21, shampoo: false}}]
    - [真理さんの金曜、違った、土曜の空きを見てください。, {stylist_availability: {stylist: 真理, day: 2026-05-23}}]
    - [予約を30日の16時、ううん17時に変更したいです, {move_booking: {day: 2026-05-30, start: '17:00'}}]
    - [キャンセルお願いします。番号は090の2211の7788、間違えました、090の2211の7789です。, {cancel_booking: {tel: '09022117789'}}]
    - [カラーの、あ、ヘッドスパの値段を教えて。, {get_price: {menu: spa}}]
    - [5分、いや20分くらい遅れます。, {running_late: {mins: 20}}]
    - [散髪の予約をお願いします。, 来週の水曜の18時。, {make_booking: {menu: cut, day: 2026-05-27, start: '18:00'}}]
    - [土曜にカラーを予約したいです。, 名前は千葉です。, {make_booking: {menu: color, day: 2026-05-23, guest: 千葉}}]
    - [ちょっと遅れそうです。, 30分くらい。, {running_late: {mins: 30}}]
    - [学割でカラーだといくら？, あ、もう卒業したんで一般料金で。, {get_price: {menu: color, student: false}}]
    - [カットとパーマ、それぞれの料金を教えてください。, {get_price: {menu: cut}}, {get_price: {menu: perm}}]
    - [ヘッドスパの値段と、野口さんの明日の空きを知りたいです。, {get_price: {menu: spa}}, {stylist_availability: {stylist: 野口, day: 2026-05-21}}]
    - [今の予約はキャンセルして、6月10日にパーマで取り直して。, {cancel_booking: {}}, {make_booking: {menu: perm, day: 2026-06-10}}]
    - [金曜にカットを、うーん、もう少し伸ばすことにします。]
    - [予約を16時に変えて、あ、間に合いそうなんで変えなくていいです。]
    - [この前のカラー、職場で評判よかったです。]
    - [前髪は昨日自分で切っちゃいました]
    - [髪って1か月に何センチ伸びるんですか？]
    - [梅雨になると髪が広がって困るのよね。]
    - [トヨタの株を買って。]
    - [お湯加減、ちょうどいいです。]
- subject: gym
  tools:
    class_schedule:
      about: [List studio classes., スタジオレッスンの予定を表示します。]
      effect: read
      takes:
        date?: [date, Day, 日付]
        level?: [{beginner: 初級, intermediate: 中級, advanced: 上級}, Difficulty, レベル]
        instructor?: [string, Instructor, インストラクター]
    join_class:
      about: [Sign up for a class., レッスンに申し込みます。]
      effect: write
      takes:
        class_name: [string, Class, レッスン名]
        date: [date, Day, 日付]
        time?: [time, Start time, 開始時刻]
        rental_wear?: [boolean, Hire clothes, ウェアをレンタルするか]
    drop_class:
      about: [Withdraw from a class., レッスンの申し込みを取り消します。]
      effect: write
      takes:
        class_name: [string, Class, レッスン名]
    log_workout:
      about: [Record an exercise., トレーニングを記録します。]
      effect: write
      takes:
        exercise: [string, Exercise, 種目]
        kg?: [number, Weight in kilograms, 重量]
        reps?: [integer, Repetitions, 回数]
        sets?: [integer, Number of sets, セット数]
    pause_membership:
      about: [Suspend the membership., 休会を申請します。]
      effect: write
      takes:
        from?: [date, First day of the pause, 休会の開始日]
        months: [integer, Length in months, 休会する月数]
    crowd_level:
      about: [Tell how busy the gym is., ジムの混雑状況を返します。]
      effect: read
      takes: {}
  requests:
    - [明日ってどんなレッスンやってます？, {class_schedule: {date: 2026-05-21}}]
    - [運動は10年ぶりなので、初心者向けのクラスを教えてください。, {class_schedule: {level: beginner}}]
    - [土曜の木村コーチのプログラム見せて, {class_schedule: {date: 2026-05-23, instructor: 木村}}]
    - [今夜8時のヨガに参加したいです。, {join_class: {class_name: ヨガ, date: 2026-05-20, time: '20:00'}}]
    - [金曜のピラティス申し込んどいて。手ぶらで行くからウェアも貸して。, {join_class: {class_name: ピラティス, date: 2026-05-22, rental_wear: true}}]
    - [レンタルウェアは結構です。来週の月曜10時半のアクアビクスをお願いします。, {join_class: {class_name: アクアビクス, date: 2026-05-25, time: '10:30', rental_wear: false}}]
    - [ズンバ出たいんだけど, {join_class: {class_name: ズンバ}}]
    - [腰を痛めたのでボクササイズは欠席にしてください。, {drop_class: {class_name: ボクササイズ}}]
    - [キャンセルで、太極拳。, {drop_class: {class_name: 太極拳}}]
    - [ベンチプレス60キロ10回3セット、つけといて。, {log_workout: {exercise: ベンチプレス, kg: 60, reps: 10, sets: 3}}]
    - [腹筋を五十回やったので記録お願いします, {log_workout: {exercise: 腹筋, reps: 50}}]
    - [4セット、各12回、重さは7.5キロでダンベルカールを記録。, {log_workout: {exercise: ダンベルカール, kg: 7.5, reps: 12, sets: 4}}]
    - [6月1日から3か月お休みしたいんですが。, {pause_membership: {from: 2026-06-01, months: 3}}]
    - [海外赴任になったので半年休会させてください。, {pause_membership: {months: 6}}]
    - [今ジムすいてる？, {crowd_level: {}}]
    - [これから行こうと思うんですけど、人多いですかね, {crowd_level: {}}]
    - [日曜の上級、いや中級のレッスンを調べて。, {class_schedule: {date: 2026-05-24, level: intermediate}}]
    - [今井さん、じゃない、今田さんが担当のクラスはいつ？, {class_schedule: {instructor: 今田}}]
    - [明日のエアロビ、あ、ストレッチのほうに申し込みます。, {join_class: {class_name: ストレッチ, date: 2026-05-21}}]
    - [火曜19時のキックボクシングを予約して。ごめん、水曜だった、来週の。, {join_class: {class_name: キックボクシング, date: 2026-05-27, time: '19:00'}}]
    - [ホットヨガ、違う、フラダンスの予約を取り消して。, {drop_class: {class_name: フラダンス}}]
    - [スクワット80キロ、間違えた85キロを5回で記録して, {log_workout: {exercise: スクワット, kg: 85, reps: 5}}]
    - [懸垂8回を3セットで入力して。あ、2セットしかやってないや。, {log_workout: {exercise: 懸垂, reps: 8, sets: 2}}]
    - [休会を1か月、やっぱり2か月でお願いします。, {pause_membership: {months: 2}}]
    - [7月1日、いえ8月1日から4か月休会で。, {pause_membership: {from: 2026-08-01, months: 4}}]
    - [バレエのレッスンに申し込みたい。, あさっての。, {join_class: {class_name: バレエ, date: 2026-05-22}}]
    - [デッドリフトを記録して。, 100キロで6回。, {log_workout: {exercise: デッドリフト, kg: 100, reps: 6}}]
    - [土曜11時の水泳教室を予約してください。, あ、13時の回にします。, {join_class: {class_name: 水泳教室, date: 2026-05-23, time: '13:00'}}]
    - [今日のレッスン一覧。, 一番きついやつだけ。, {class_schedule: {date: 2026-05-20, level: advanced}}]
    - [ヨガはキャンセルして、明日のピラティスに入れてください。, {drop_class: {class_name: ヨガ}}, {join_class: {class_name: ピラティス, date: 2026-05-21}}]
    - [腕立て30回と背筋20回、記録しといて。, {log_workout: {exercise: 腕立て, reps: 30}}, {log_workout: {exercise: 背筋, reps: 20}}]
    - [混み具合と、今日のクラスの予定を教えて, {crowd_level: {}}, {class_schedule: {date: 2026-05-20}}]
    - [2か月休会に、いや、ここで休んだら戻れないな、やめます。]
    - [明日のズンバは申し込まないでおいて。]
    - [昨日のスクワットで筋肉痛がひどい。]
    - [通い始めて3キロ痩せたんですよ]
    - [プロテインって何味がおいしいですか？]
    - [あのコーチ、教え方うまいよね。]
    - [部長にメールを送っておいて。]
    - [ふう、いい汗かいた。]
- subject: cinema and concert tickets
  tools:
    showtimes:
      about: [Get a film's showtimes., 映画の上映時間を調べます。]
      effect: read
      takes:
        film: [string, Film title, 作品名]
        theater?: [string, Cinema or area, 劇場]
        date?: [date, Day, 日付]
        version?: [{subtitled: 字幕, dubbed: 吹き替え}, Subtitled or dubbed, 字幕か吹き替えか]
    buy_movie_tickets:
      about: [Buy cinema tickets., 映画のチケットを購入します。]
      effect: write
      takes:
        film: [string, Film title, 作品名]
        time: [time, Showing, 上映開始時刻]
        adults?: [integer, Adult tickets, 大人の枚数]
        kids?: [integer, Child tickets, 子供の枚数]
    find_concerts:
      about: [Find an artist's concerts., アーティストの公演を検索します。]
      effect: read
      takes:
        artist: [string, Performer, 出演者]
        city?: [string, City, 開催地]
    buy_concert_tickets:
      about: [Buy concert tickets., コンサートのチケットを購入します。]
      effect: write
      takes:
        artist: [string, Performer, 出演者]
        date?: [date, Day of the concert, 公演日]
        qty: [integer, Number of tickets, 枚数]
        tier?: [{arena: アリーナ席, stand: スタンド席, standing: 立ち見}, Seat type, 席種]
    refund:
      about: [Refund a purchase., 購入したチケットを払い戻します。]
      effect: write
      takes:
        confirmation: [string, Purchase number, 購入番号]
    my_tickets:
      about: [List the tickets already bought., 購入済みのチケットを一覧します。]
      effect: read
      takes: {}
  requests:
    - [ゴジラって今日何時からやってる？, {showtimes: {film: ゴジラ, date: 2026-05-20}}]
    - [土曜に新宿でトイストーリーの吹き替えを見たいんですが、時間を教えてください。, {showtimes: {film: トイストーリー, theater: 新宿, date: 2026-05-23, version: dubbed}}]
    - [トップガンの上映スケジュール、字幕版で, {showtimes: {film: トップガン, version: subtitled}}]
    - [5時に仕事が終わるんだけど、川崎だと国宝は何時の回がある？, {showtimes: {film: 国宝, theater: 川崎}}]
    - [13時20分のドラえもん、大人1枚と子供2枚ください。, {buy_movie_tickets: {film: ドラえもん, time: '13:20', adults: 1, kids: 2}}]
    - [名探偵コナンを夜9時の回で、大人二人分買っといて。, {buy_movie_tickets: {film: 名探偵コナン, time: '21:00', adults: 2}}]
    - [小学生3人だけで行かせるので、10時のポケモンを取ってもらえますか, {buy_movie_tickets: {film: ポケモン, time: '10:00', kids: 3}}]
    - [映画のチケットを買いたいです。, {buy_movie_tickets: {}}]
    - [藤井風のライブって近々ある？, {find_concerts: {artist: 藤井風}}]
    - [仙台には来ないのかしら、さだまさしさん。公演を調べてちょうだい。, {find_concerts: {artist: さだまさし, city: 仙台}}]
    - [7月18日のゆずのコンサート、アリーナで2枚お願いします。, {buy_concert_tickets: {artist: ゆず, date: 2026-07-18, qty: 2, tier: arena}}]
    - [立ち見でいいからサカナクション1枚押さえて！, {buy_concert_tickets: {artist: サカナクション, qty: 1, tier: standing}}]
    - [チケット4枚ほしいんです、福山雅治の, {buy_concert_tickets: {artist: 福山雅治, qty: 4}}]
    - [公演が中止になったので返金してください。購入番号はLV30977です。, {refund: {confirmation: 'LV30977'}}]
    - [私、何のチケット取ってたっけ？, {my_tickets: {}}]
    - [買ってある券を確認させてください。, {my_tickets: {}}]
    - [アバターの字幕、いや吹き替えは何時から？, {showtimes: {film: アバター, version: dubbed}}]
    - [明日の渋谷のキングダムの上映時間。あ、渋谷じゃなくて日比谷で。, {showtimes: {film: キングダム, theater: 日比谷, date: 2026-05-21}}]
    - [15時、じゃなかった、15時40分のミニオンズを大人2枚。, {buy_movie_tickets: {film: ミニオンズ, time: '15:40', adults: 2}}]
    - [11時のプリキュア、大人2人に子供1人で。間違えた、子供は2人です。, {buy_movie_tickets: {film: プリキュア, time: '11:00', adults: 2, kids: 2}}]
    - [スピッツの大阪、えっと、神戸の公演ってある, {find_concerts: {artist: スピッツ, city: 神戸}}]
    - [乃木坂、違う違う、日向坂のライブ情報。, {find_concerts: {artist: 日向坂}}]
    - [ドリカムをアリーナで3枚、高いな、やっぱりスタンドで買って。, {buy_concert_tickets: {artist: ドリカム, qty: 3, tier: stand}}]
    - [8月8日、いえ8月9日の松任谷由実を2枚購入します。, {buy_concert_tickets: {artist: 松任谷由実, date: 2026-08-09, qty: 2}}]
    - [購入番号7054、失礼、7045を払い戻してください。, {refund: {confirmation: '7045'}}]
    - [スラムダンクを大人1枚買って。, 18時10分の回。, {buy_movie_tickets: {film: スラムダンク, time: '18:10', adults: 1}}]
    - [日曜の上映時間を知りたいんですが。, もののけ姫です。, {showtimes: {film: もののけ姫, date: 2026-05-24}}]
    - [星野源のライブを2枚取って。, 友達も来るって、3枚にして。, {buy_concert_tickets: {artist: 星野源, qty: 3}}]
    - [辻井伸行のコンサートを探して。, 名古屋でやるのがあれば。, {find_concerts: {artist: 辻井伸行, city: 名古屋}}]
    - [CN482は払い戻して、19時のスパイダーマンを大人2枚買い直して。, {refund: {confirmation: 'CN482'}}, {buy_movie_tickets: {film: スパイダーマン, time: '19:00', adults: 2}}]
    - [ズートピアとマリオ、それぞれ何時からか調べて, {showtimes: {film: ズートピア}}, {showtimes: {film: マリオ}}]
    - [持ってるチケットの一覧と、椎名林檎の公演予定をお願いします。, {my_tickets: {}}, {find_concerts: {artist: 椎名林檎}}]
    - [20時のゴジラを1枚、あ、明日早いからやっぱりやめとこ。]
    - [AK771の払い戻しはしないでください。]
    - [先週のライブ、アンコールが3回もあったんだよ。]
    - [映画館といえばポップコーンだよね]
    - [あの映画の犯人って結局誰だったの？]
    - [チケットは友達が2枚取ってくれました。]
    - [玄関の鍵をかけて。]
    - [エンドロールは最後まで見る派です。]
