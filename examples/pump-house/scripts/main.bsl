# The level's logic. In the game, this folder is IGMD/pump_house.

var int fallen = 0;

# The game calls this once the level is set up.
func void main(void)
{
	obj_create 12 13
	env_anim 12
	chr_create 1
}

# placed.modw names this function. A hook is given the character's name.
func void guard_died(string ai_name)
{
	dmsg "The way to the pumps is clear."
	count_the_fallen
}

func void foreman_died(string ai_name)
{
	count_the_fallen
}

# With nobody left to tend it, the pipe bursts.
func void count_the_fallen(void)
{
	fallen = fallen + 1;
	if (fallen eq 2)
	{
		sleep 120
		particle burst create
	}
}
