mod days;
mod friends;
mod rounds;
