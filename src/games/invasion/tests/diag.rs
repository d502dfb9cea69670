use super::*;
use std::collections::BTreeMap;
#[test]
#[ignore]
fn diag() {
    let n: u64 = std::env::var("RUNS")
        .unwrap_or("30".into())
        .parse()
        .unwrap();
    std::thread::scope(|s| {
        for spec in std::env::var("D").unwrap().split(' ').map(String::from) {
            s.spawn(move || {
    let level=Level::from_digit(spec.chars().next().unwrap()).unwrap();
    let pilot=match &spec[1..] {"n"=>Pilot::Novice,"r"=>Pilot::Regular,_=>Pilot::Expert};
    let mut by:BTreeMap<Kind,u32>=BTreeMap::new();
    let mut w=[[0u64;6];15]; let (mut k,mut c,mut p,mut wins)=(0,0,0,0); let mut ends=vec![]; let mut sc=vec![]; let mut secs=vec![];
    for seed in 0..n {
      let mut world=World::new(setup(level),seed); if let Ok(l)=std::env::var("LIVES"){let mut s=setup(level); s.settings.lives=crate::engine::Whole::new(l.parse().unwrap()).unwrap(); world=World::new(s,seed);} let mut bot=Bot::new(pilot,seed); let mut t=0;
      while !world.is_over() && t<trial::LONGEST_TICKS { t+=1;
        let cmd=bot.decide(&world,0); let ev=step(&mut world,&[cmd]); let i=world.wave.place.0 as usize; if world.wave.ticks==150*60 {println!("STUCK {spec} seed {seed} wave {} ship {:?} {:?}",i+1,world.players[0].ship.at.spot(),world.enemies.iter().map(|e|(e.kind,e.at.spot().x,e.at.spot().y,e.mood)).collect::<Vec<_>>());}
        if world.phase==Phase::Fighting {w[i][1]+=1; w[i][3]+=world.grid.white_percent() as u64; w[i][4]+=world.enemies.len() as u64; w[i][5]+=world.players[0].ship.gun.loaded() as u64;}
        for e in ev { match e {Event::WaveBegan=>w[i][0]+=1, Event::Wrecked{..}=>{w[i][2]+=1; *by.entry(world.tally.last_hit_by.unwrap()).or_default()+=1}, _=>{}} }
      }
      k+=world.tally.kills;c+=world.tally.captures;p+=world.tally.parries; wins+=world.has_won() as u64; ends.push(world.wave.place.0+1); sc.push(world.score.total); secs.push(t/60);
    }
    ends.sort(); sc.sort(); secs.sort();
    let row=|f:&dyn Fn(&[u64;6])->String| w.iter().filter(|x|x[0]>0).map(|x|format!("{:>5}",f(x))).collect::<String>();
    println!("== {spec} win {}% wave {} score {} secs {} max {} kills {k} capt {c} parry {p}\n sec {}\n die {}\n wht {}\n foe {}\n amm {}\n {by:?}",100*wins/n,ends[ends.len()/2],sc[sc.len()/2],secs[secs.len()/2],secs[secs.len()-1],
      row(&|x|(x[1]/60/x[0]).to_string()),row(&|x|format!("{:.2}",x[2] as f64/x[0] as f64)),row(&|x|(x[3]/x[1]).to_string()),row(&|x|format!("{:.1}",x[4] as f64/x[1] as f64)),row(&|x|format!("{:.1}",x[5] as f64/x[1] as f64)));
  });
        }
    });
}
