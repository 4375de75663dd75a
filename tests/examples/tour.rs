//! Draws registered screens with no window: `[TOUR=spelling] tour FOLDER [1024x600] [KEY=VALUE...]`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, options) =
        arguments.split_first().ok_or("usage: tour FOLDER [WIDTHxHEIGHT] [KEY=VALUE...]")?;
    let settings: Vec<(&str, &str)> = options.iter().filter_map(|option| option.split_once('=')).collect();
    let size =
        options.iter().filter(|option| !option.contains('=')).find_map(|option| option.split_once('x'));
    std::fs::create_dir_all(folder)?;
    for tour in wordwren_tests::tours::all() {
        // Some settings take away the way to a screen, as the plain layout does to My progress.
        let Ok(mut journey) = std::panic::catch_unwind(|| tour.take(&settings)) else {
            eprintln!("{} cannot be reached with these settings", tour.name);
            continue;
        };
        if let Some((width, height)) = size {
            journey.resize(width.parse()?, height.parse()?);
        }
        let path = std::path::Path::new(folder).join(format!("{}.png", tour.name));
        journey.screenshot(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
