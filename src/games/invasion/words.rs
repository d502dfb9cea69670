//! What Invasion calls its ships, sectors, enemies, upgrades and twists.

use super::campaign::{Fusion, Kind, Kit, SectorName, ShipKind, Slot, Twist, Upgrade};
use crate::text::{Message, Text, msg, text};

pub const PLAYERS: [Text; 2] = [text!(invasion.first), text!(invasion.second)];

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: Text,
    pub about: Text,
}

pub const fn enemy(kind: Kind) -> Entry {
    let (name, about) = match kind {
        Kind::Blue => (text!(enemy.blue), text!(enemy.blue_about)),
        Kind::Yellow => (text!(enemy.yellow), text!(enemy.yellow_about)),
        Kind::Gunner => (text!(enemy.gunner), text!(enemy.gunner_about)),
        Kind::Charger => (text!(enemy.charger), text!(enemy.charger_about)),
        Kind::Mortar => (text!(enemy.mortar), text!(enemy.mortar_about)),
        Kind::Shield => (text!(enemy.shield), text!(enemy.shield_about)),
        Kind::Bomb => (text!(enemy.bomb), text!(enemy.bomb_about)),
        Kind::Nest | Kind::Mite => (text!(enemy.nest), text!(enemy.nest_about)),
        Kind::Serpent | Kind::Coil => (text!(enemy.serpent), text!(enemy.serpent_about)),
        Kind::Fortress | Kind::Pylon => (text!(enemy.fortress), text!(enemy.fortress_about)),
        Kind::Skater => (text!(enemy.skater), text!(enemy.skater_about)),
        Kind::Frog => (text!(enemy.frog), text!(enemy.frog_about)),
        Kind::Pinwheel => (text!(enemy.pinwheel), text!(enemy.pinwheel_about)),
        Kind::Lantern => (text!(enemy.lantern), text!(enemy.lantern_about)),
        Kind::Crab | Kind::Claw => (text!(enemy.crab), text!(enemy.crab_about)),
        Kind::Kraken | Kind::Tentacle => (text!(enemy.kraken), text!(enemy.kraken_about)),
        Kind::Eclipse | Kind::Shard => (text!(enemy.eclipse), text!(enemy.eclipse_about)),
        Kind::Mirror => (text!(enemy.mirror), text!(enemy.mirror_about)),
    };
    Entry { name, about }
}

/// What is said of it is its ground rule.
pub fn sector(sector: SectorName) -> Entry {
    let (name, about) = match sector {
        SectorName::Outskirts => (text!(sector.outskirts), text!(sector.outskirts_about)),
        SectorName::Glacier => (text!(sector.glacier), text!(sector.glacier_about)),
        SectorName::Foundry => (text!(sector.foundry), text!(sector.foundry_about)),
        SectorName::Marsh => (text!(sector.marsh), text!(sector.marsh_about)),
        SectorName::Hive => (text!(sector.hive), text!(sector.hive_about)),
        SectorName::Rift => (text!(sector.rift), text!(sector.rift_about)),
    };
    Entry { name, about }
}

pub fn twist(twist: Twist) -> Entry {
    let (name, about) = match twist {
        Twist::Fireworks => (text!(twist.fireworks), text!(twist.fireworks_about)),
        Twist::Baduk => (text!(twist.baduk), text!(twist.baduk_about)),
        Twist::Crossfire => (text!(twist.crossfire), text!(twist.crossfire_about)),
        Twist::Snowfall => (text!(twist.snowfall), text!(twist.snowfall_about)),
        Twist::Pinball => (text!(twist.pinball), text!(twist.pinball_about)),
        Twist::Stampede => (text!(twist.stampede), text!(twist.stampede_about)),
        Twist::Glass => (text!(twist.glass), text!(twist.glass_about)),
        Twist::Blackout => (text!(twist.blackout), text!(twist.blackout_about)),
    };
    Entry { name, about }
}

pub const fn ship(ship: ShipKind) -> Entry {
    let (name, about) = match ship {
        ShipKind::Lance => (text!(ship.lance), text!(ship.lance_about)),
        ShipKind::Fan => (text!(ship.fan), text!(ship.fan_about)),
        ShipKind::Lobber => (text!(ship.lobber), text!(ship.lobber_about)),
        ShipKind::Brush => (text!(ship.brush), text!(ship.brush_about)),
    };
    Entry { name, about }
}

/// How a ship is flown, where the lesson does not teach that.
pub fn knack(ship: ShipKind) -> Option<Message> {
    match ship {
        ShipKind::Lance => None,
        ShipKind::Fan => Some(msg!(ship.fan_tip)),
        ShipKind::Lobber => Some(msg!(ship.lobber_tip)),
        ShipKind::Brush => Some(msg!(ship.brush_tip)),
    }
}

pub fn fusion(fusion: Fusion) -> Entry {
    let (name, about) = match fusion {
        Fusion::Lightning => (text!(fusion.lightning), text!(fusion.lightning_about)),
        Fusion::Nova => (text!(fusion.nova), text!(fusion.nova_about)),
        Fusion::Comet => (text!(fusion.comet), text!(fusion.comet_about)),
        Fusion::Aegis => (text!(fusion.aegis), text!(fusion.aegis_about)),
        Fusion::Quake => (text!(fusion.quake), text!(fusion.quake_about)),
        Fusion::Railgun => (text!(fusion.railgun), text!(fusion.railgun_about)),
        Fusion::Dynamo => (text!(fusion.dynamo), text!(fusion.dynamo_about)),
        Fusion::Orrery => (text!(fusion.orrery), text!(fusion.orrery_about)),
        Fusion::Tremor => (text!(fusion.tremor), text!(fusion.tremor_about)),
        Fusion::Salvo => (text!(fusion.salvo), text!(fusion.salvo_about)),
        Fusion::Blizzard => (text!(fusion.blizzard), text!(fusion.blizzard_about)),
    };
    Entry { name, about }
}

/// Its name, with a plus for the second rank.
pub fn upgrade_name(upgrade: Upgrade, rank: usize) -> Message {
    let name = match upgrade {
        Upgrade::Ricochet => text!(upgrade.ricochet),
        Upgrade::TailGun => text!(upgrade.tail_gun),
        Upgrade::Wake => text!(upgrade.wake),
        Upgrade::Dash => text!(upgrade.dash),
        Upgrade::Shield => text!(upgrade.shield),
        Upgrade::WideNet => text!(upgrade.wide_net),
        Upgrade::Drill => text!(upgrade.drill),
        Upgrade::Overcharge => text!(upgrade.overcharge),
        Upgrade::Shrapnel => text!(upgrade.shrapnel),
        Upgrade::Riposte => text!(upgrade.riposte),
        Upgrade::Satellite => text!(upgrade.satellite),
        Upgrade::Magnet => text!(upgrade.magnet),
        Upgrade::Frost => text!(upgrade.frost),
        Upgrade::Mines => text!(upgrade.mines),
        Upgrade::Reach => text!(upgrade.reach),
        Upgrade::Harvest => text!(upgrade.harvest),
        Upgrade::Loader => text!(upgrade.loader),
        Upgrade::Hammer => text!(upgrade.hammer),
        Upgrade::Bloom => text!(upgrade.bloom),
        Upgrade::Magazine => text!(upgrade.magazine),
        Upgrade::Spoils => text!(upgrade.spoils),
        Upgrade::Twin => text!(upgrade.twin),
    };
    if rank > 1 {
        msg!(upgrade.improved, name = name)
    } else {
        name.into()
    }
}

pub fn upgrade_about(upgrade: Upgrade, rank: usize, dash_key: &str) -> Message {
    let [first, second] = match upgrade {
        Upgrade::Ricochet => [msg!(upgrade.ricochet_1), msg!(upgrade.ricochet_2)],
        Upgrade::TailGun => [msg!(upgrade.tail_gun_1), msg!(upgrade.tail_gun_2)],
        Upgrade::Wake => [msg!(upgrade.wake_1), msg!(upgrade.wake_2)],
        Upgrade::Dash => [msg!(upgrade.dash_1, key = dash_key), msg!(upgrade.dash_2)],
        Upgrade::Shield => [msg!(upgrade.shield_1), msg!(upgrade.shield_2)],
        Upgrade::WideNet => [msg!(upgrade.wide_net_1), msg!(upgrade.wide_net_2)],
        Upgrade::Drill => [msg!(upgrade.drill_1), msg!(upgrade.drill_2)],
        Upgrade::Overcharge => [msg!(upgrade.overcharge_1), msg!(upgrade.overcharge_2)],
        Upgrade::Shrapnel => [msg!(upgrade.shrapnel_1), msg!(upgrade.shrapnel_2)],
        Upgrade::Riposte => [msg!(upgrade.riposte_1), msg!(upgrade.riposte_2)],
        Upgrade::Satellite => [msg!(upgrade.satellite_1), msg!(upgrade.satellite_2)],
        Upgrade::Magnet => [msg!(upgrade.magnet_1), msg!(upgrade.magnet_2)],
        Upgrade::Frost => [msg!(upgrade.frost_1), msg!(upgrade.frost_2)],
        Upgrade::Mines => [msg!(upgrade.mines_1), msg!(upgrade.mines_2)],
        Upgrade::Reach => [msg!(upgrade.reach_1), msg!(upgrade.reach_2)],
        Upgrade::Harvest => [msg!(upgrade.harvest_1), msg!(upgrade.harvest_2)],
        Upgrade::Loader => [msg!(upgrade.loader_1), msg!(upgrade.loader_2)],
        Upgrade::Hammer => [msg!(upgrade.hammer_1), msg!(upgrade.hammer_2)],
        Upgrade::Bloom => [msg!(upgrade.bloom_1), msg!(upgrade.bloom_2)],
        Upgrade::Magazine => [msg!(upgrade.magazine_1), msg!(upgrade.magazine_2)],
        Upgrade::Spoils => [msg!(upgrade.spoils_1), msg!(upgrade.spoils_2)],
        Upgrade::Twin => [msg!(upgrade.twin_1), msg!(upgrade.twin_2)],
    };
    if rank > 1 { second } else { first }
}

/// What is in a ship's slots, in a line.
pub fn build(kit: &Kit) -> Option<Message> {
    let name = |slot: Slot| match slot {
        Slot::Upgrade(upgrade) => upgrade_name(upgrade, kit.rank(upgrade)),
        Slot::Fusion(made) => msg!(fusion.marked, name = fusion(made).name),
    };
    kit.slots()
        .map(name)
        .reduce(|list, next| msg!(invasion.list, list = list, next = next))
}

/// The same after the ship's name.
pub fn ship_and_build(kit: &Kit) -> Message {
    let name = ship(kit.ship).name;
    build(kit).map_or(name.into(), |build| {
        msg!(invasion.build, ship = name, build = build)
    })
}
